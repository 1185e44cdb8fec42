import type { Rewording } from '../../core/language.ts';
import type { ChineseWord } from './word-reader.ts';

type Reworder = (text: string, words: readonly ChineseWord[]) => Rewording[];

const SPACE = 0x20;
/** A space that only marks where words meet. One between two Latin words or numbers is part of the text. */
const WORD_GAP = /(?<=[^\0-\x7f]|[,.!?;:()]) | (?=[^\0-\x7f]|[,.!?;:()])/g;

/** Whether the text is already cut into words by spaces, as opposed to using them between clauses. */
function isSpaced(text: string, words: readonly ChineseWord[]): boolean {
  let spaces = 0;
  for (let i = 1; i < words.length; i++) if (text.charCodeAt(words[i]!.start - 1) === SPACE) spaces++;
  return spaces >= 2 && spaces >= 0.6 * words.length;
}

/** Lets a reworder take text that is cut into words: it rewords the joined text, and cuts the new words likewise. */
export function allowingSpaces(reword: Reworder, readWords: (text: string) => ChineseWord[]): Reworder {
  function cut(option: string): string {
    const edges = [0, ...readWords(option).flatMap(({ start, end }) => [start, end]), option.length];
    return edges
      .map((edge, at) => option.slice(edge, edges[at + 1] ?? edge).trim())
      .filter(Boolean)
      .join(' ');
  }

  return (text, words) => {
    if (!isSpaced(text, words)) return reword(text, words);
    const pieces = text.split(WORD_GAP);
    // Only whole words of the user's may change, so only their edges have a place in the spaced text.
    const starts = new Map<number, number>();
    const ends = new Map<number, number>();
    let at = 0;
    pieces.forEach((piece, gaps) => {
      if (piece === '') return;
      starts.set(at, at + gaps);
      at += piece.length;
      ends.set(at, at + gaps);
    });

    const joined = pieces.join('');
    return reword(joined, readWords(joined)).flatMap((rewording): Rewording[] => {
      const start = starts.get(rewording.start);
      const end = ends.get(rewording.end);
      const options = rewording.options.map(cut);
      if (rewording.kind === 'insert') {
        if (start !== undefined) return [{ ...rewording, start, end: start, options: options.map((o) => `${o} `) }];
        return end === undefined ? [] : [{ ...rewording, start: end, end, options: options.map((o) => ` ${o}`) }];
      }
      if (start === undefined || end === undefined) return [];
      if (rewording.kind !== 'delete') return [{ ...rewording, start, end, options }];
      const spaceBefore = text.charCodeAt(start - 1) === SPACE;
      return [{ ...rewording, start: spaceBefore ? start - 1 : start, end: spaceBefore ? end : end + 1 }];
    });
  };
}
