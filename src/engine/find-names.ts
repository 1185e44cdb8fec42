import type { Range } from '../core/example.ts';
import type { Word } from '../core/language.ts';

const CAPITAL = /^\p{Lu}/u;
const ENGLISH_I = /^I(?:['’]\w+)?$/;
/** Any of these before a word explains its capital. */
const OPENING = /[.!?:…¿¡"“«`\n]/;
const CAPITAL_NOUNS = ['de', 'lb'];

function startsWithCapital(word: string): boolean {
  const first = word.charCodeAt(0);
  return first < 0x80 ? first >= 0x41 && first <= 0x5a : (first < 0x590 || first >> 8 === 0x1e) && CAPITAL.test(word);
}

/** Adds the words whose capital marks them as names. Names without one are left to the language packs. */
export function findNames(text: string, words: readonly Word[], language: string, found: Range[]): Range[] {
  if (CAPITAL_NOUNS.includes(language)) return found;
  const before = found.length;
  let capitals = 0;
  for (let at = 1; at < words.length; at++) {
    const word = words[at]!;
    if (!startsWithCapital(word.text) || ENGLISH_I.test(word.text)) continue;
    capitals++;
    const previous = words[at - 1]!;
    const gap = text.slice(previous.end, word.start);
    if (OPENING.test(gap)) continue;
    const continues = gap === ' ' && found.length > before && found.at(-1)!.end === previous.end;
    found.push({ start: continues ? found.pop()!.start : word.start, end: word.end });
  }
  // In a headline or a shout, capitals say nothing.
  if (words.length > 3 && capitals > 0.8 * (words.length - 1)) found.length = before;
  return found;
}
