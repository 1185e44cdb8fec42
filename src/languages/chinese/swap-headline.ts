import type { Rewording } from '../../core/language.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

const CONFIDENCE = 0.4;
const HALF = '[^\\s，。！？：；…,!?:;()（）]{4,20}';
const HEADLINE = new RegExp(`^(${HALF}) (${HALF})(?:[(（][^()（）]{1,4}[)）])?$`);
/** Words that lean on what was said before them. */
const DEPENDENT = /[但却其他她它这该此又也还并则而]|所以|因此|结果|随后/;

/** Gives a function that swaps the halves of a headline, if each has its own subject: 金价再涨 银价回落. */
export function createHeadlineSwapper(
  classes: WordClasses,
): (text: string, words: readonly ChineseWord[]) => Rewording | undefined {
  const subject = classes.bit('noun');
  const predicate = classes.bit('verb') | classes.bit('adv') | classes.bit('time');

  return (text, words) => {
    const halves = text.includes(' ') ? HEADLINE.exec(text) : null;
    if (!halves) return undefined;
    const [, left, right] = halves as unknown as [string, string, string];
    const opener = words.find((word) => word.start > left.length);
    const before = words.findLast((word) => word.end <= left.length);
    if (!opener || !before || (opener.type.sort !== 'han' && before.type.sort !== 'han')) return undefined;
    const kinds = opener.type.classes;
    if (!(kinds & subject) || kinds & predicate || left === right || DEPENDENT.test(opener.row.plain)) return undefined;
    const end = left.length + 1 + right.length;
    return { kind: 'swap', start: 0, end, options: [`${right} ${left}`], confidence: CONFIDENCE };
  };
}
