import type { Range } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import { allHold } from './condition.ts';
import { ANY_WORD, optionsIn, type Rule, type Slot } from './rule.ts';
import type { ChineseWord } from './word-reader.ts';

const LONGEST_RUN = 10;
const SLOT_NUMBER = /\{(\d)\}/g;

function fits(word: ChineseWord | undefined, slot: Slot): word is ChineseWord {
  return word !== undefined && (slot.classes === ANY_WORD || (word.type.classes & slot.classes) !== 0);
}

/** The last word of a literal that starts at word `from`, or −1 unless it ends where a word ends. */
function matchLiteral(words: readonly ChineseWord[], from: number, literal: string): number {
  const word = words[from];
  if (!word || word.opensClause || !word.row.plain.startsWith(literal, word.start)) return -1;
  let last = from;
  while (last + 1 < words.length && words[last]!.end < word.start + literal.length) last++;
  return words[last]!.end === word.start + literal.length ? last : -1;
}

/** The last word that a slot takes from word `from` on, stopping short of the literal that follows it, or −1. */
function matchSlot(words: readonly ChineseWord[], from: number, slot: Slot, then: Slot | string | undefined): number {
  let last = -1;
  for (let at = from; at < from + (slot.run ? LONGEST_RUN : 1); at++) {
    const word = words[at];
    if (!fits(word, slot) || word.opensClause) break;
    if (last >= 0 && typeof then === 'string' && matchLiteral(words, at, then) >= 0) break;
    last = at;
  }
  return last;
}

/** Whether an option would double a character at its edge, as in 送到到 or 都都. */
function stutters(option: string, text: string, start: number, end: number): boolean {
  const head = option.charCodeAt(0);
  const tail = option.charCodeAt(option.length - 1);
  return (
    (head === text.charCodeAt(start - 1) && (start === end || head !== text.charCodeAt(start))) ||
    (tail === text.charCodeAt(end) && (start === end || tail !== text.charCodeAt(end - 1))) ||
    (option.length > 1 && (text.startsWith(option, end) || text.endsWith(option, start)))
  );
}

/** Applies a rule whose anchor is the words from `first` to `last`. */
export function matchRule(
  rule: Rule,
  text: string,
  words: readonly ChineseWord[],
  first: number,
  last: number,
): Rewording | undefined {
  const { before, after, kind } = rule;
  let slots: Range[] | undefined;
  if (before) {
    const anchor = first;
    const reach = before.run ? LONGEST_RUN : 1;
    while (anchor - first < reach && !words[first]!.opensClause && fits(words[first - 1], before)) first--;
    if (first === anchor) return undefined;
    slots = [{ start: words[first]!.start, end: words[anchor - 1]!.end }];
  }
  for (let i = 0; i < after.length; i++) {
    const part = after[i]!;
    const from = last + 1;
    last = typeof part === 'string' ? matchLiteral(words, from, part) : matchSlot(words, from, part, after[i + 1]);
    if (last < 0) return undefined;
    if (typeof part !== 'string') slots = [...(slots ?? []), { start: words[from]!.start, end: words[last]!.end }];
  }
  if (!allHold(rule.conditions, words, first, last)) return undefined;

  const { row } = words[first]!;
  let { start } = words[first]!;
  let { end } = words[last]!;
  let options = optionsIn(rule, row.script, row.register);
  if (kind === 'insert') start = end = rule.atEnd ? end : start;
  else if (slots) {
    const filled = slots.map((slot) => text.slice(slot.start, slot.end));
    options = options.map((option) => option.replace(SLOT_NUMBER, (_, number) => filled[number - 1]!));
  }

  const mayEqualSource = slots !== undefined || row.script !== 'simplified';
  const source = mayEqualSource ? text.slice(start, end) : undefined;
  for (const option of options) {
    if (option === source || stutters(option, text, start, end)) {
      options = options.filter((other) => other !== source && !stutters(other, text, start, end));
      break;
    }
  }
  return options.length > 0 ? { kind, start, end, options, confidence: rule.confidence } : undefined;
}
