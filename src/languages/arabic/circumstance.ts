import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, nextOrTag, type Row } from './row.ts';

const CIRCUMSTANCE = new Set(
  'بعد عقب خلال اثناء بسبب نتيجه بهدف بمناسبه بتهمه ضمن بحضور احتجاجا ردا تضامنا بعدما'.split(' '),
);
const SHORTEST_CLAUSE = 3;
const LONGEST_CLAUSE = 9;

/** After a whole clause, its time or cause may be brought in with وذلك. */
export function addCircumstance(row: Row, at: number, found: Rewording[]): void {
  const { words, text } = row;
  const word = words[at]!;
  if (row.varieties !== VARIETY.standard || at < SHORTEST_CLAUSE || !CIRCUMSTANCE.has(word.entry.key)) return;
  const isJoined = (i: number) => words[i]!.follows || (isTag(row, words[i]!) && text[words[i]!.start - 2] === ' ');
  if (!word.follows || !isFree(row, at, at) || !nextOrTag(row, at) || has(words[at - 1], ROLE.function)) return;
  for (let i = at - 1; i >= Math.max(0, at - LONGEST_CLAUSE) && isJoined(i + 1); i--) {
    if (has(words[i], ROLE.negator | ROLE.question) || /^(?:الذي|التي|الذين|اذا|عندما|وذلك)$/.test(words[i]!.entry.key))
      return;
    if (!has(words[i], ROLE.verb) && !words[i]!.entry.isPast) continue;
    // The verb needs its object first.
    if (at - i < SHORTEST_CLAUSE) return;
    found.push({ kind: 'insert', start: word.start, end: word.start, options: ['وذلك '], confidence: 0.7 });
    return;
  }
}
