import type { Rewording } from '../../core/language.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

const CONFIDENCE = 0.45;

/** Gives a function that swaps neighbouring verdicts which each stand alone: 房间干净，价格便宜. */
export function createClauseSwapper(
  classes: WordClasses,
): (text: string, words: readonly ChineseWord[], found: Rewording[]) => void {
  const topic = classes.bit('topic');
  const degree = classes.bit('degree');
  const gradable = classes.bit('grade');

  /** The last word of the clause that opens at `first` if it is topic, degree and adjective, or else −1. */
  function verdictEnd(words: readonly ChineseWord[], first: number): number {
    let at = first;
    const take = (mask: number) => {
      const word = words[at];
      const fits = word !== undefined && (word.type.classes & mask) !== 0 && word.opensClause === (at === first);
      if (fits) at++;
      return fits;
    };
    if (!take(topic)) return -1;
    take(topic);
    take(degree);
    if (!take(gradable)) return -1;
    if (words[at]?.opensClause === false && '了的'.includes(words[at]!.text)) at++;
    return words[at]?.opensClause === false ? -1 : at - 1;
  }

  return (text, words, found) => {
    for (let first = 0; first < words.length; first++) {
      const middle = verdictEnd(words, first);
      const last = middle < 0 ? -1 : verdictEnd(words, middle + 1);
      if (last < 0) continue;
      const { start } = words[first]!;
      const { end } = words[last]!;
      const left = text.slice(start, words[middle]!.end);
      const gap = text.slice(words[middle]!.end, words[middle + 1]!.start);
      const right = text.slice(words[middle + 1]!.start, end);
      if (left !== right)
        found.push({ kind: 'swap', start, end, options: [right + gap + left], confidence: CONFIDENCE });
    }
  };
}
