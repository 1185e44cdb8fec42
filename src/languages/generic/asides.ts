import type { Rewording, Word } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import type { Spelling } from './spelling.ts';

/** Shorter rows are often titles, keywords or greetings. */
const SENTENCE_WORDS = 5;
const CONFIDENCE = 0.3;

/**
 * The last resort for a sentence with nothing to reword: "by the way" before or after it.
 * `isCommon` says that a folded word is no name, so that it may lose its capital.
 */
export function createAsides(code: string, separator: string, spelling: Spelling, isCommon: (key: string) => boolean) {
  const line = readDataLines('generic/asides.txt').find((entry) => entry.startsWith(`${code} `));
  const sides = line?.slice(code.length + 1).split(' > ') ?? [];
  const [openers = [], closers = []] = sides.map((side) => side.split(' | '));

  return (text: string, words: readonly Word[]): Rewording[] => {
    if (openers.length === 0 || words.length < SENTENCE_WORDS) return [];
    const folded = spelling.fold(text);
    const shouted = folded !== text && text === text.toUpperCase();
    if (shouted || openers.some((opener) => folded.includes(opener.slice(0, -1)))) return [];
    // A row with no common word is a list of keywords, or in another language.
    if (!words.some((word) => isCommon(spelling.fold(word.text)))) return [];
    const found: Rewording[] = [];
    const add = (start: number, end: number, options: string[]) =>
      found.push({ kind: 'insert', start, end, options, confidence: CONFIDENCE });

    const first = words[0]!;
    const key = spelling.fold(first.text);
    const keepsCase = key === first.text || openers[0]!.endsWith(':');
    if (first.start === 0 && (keepsCase || isCommon(key))) {
      const lowered = keepsCase ? '' : key.charAt(0) + first.text.slice(1);
      const open = (opener: string) => spelling.matchCase(opener, text.charAt(0)) + separator + lowered;
      add(0, lowered.length, openers.map(open));
    }
    const { end } = words.at(-1)!;
    const close = (closer: string) => `, ${closer}`;
    if (closers.length > 0 && /^ ?[.!?]?$/.test(text.slice(end))) add(end, end, closers.map(close));
    return found;
  };
}
