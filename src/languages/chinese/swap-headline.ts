import type { Rewording } from '../../core/language.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

const CONFIDENCE = 0.4;
const HALF = '[^\\s，。！？：；…,!?:;()（）]{4,20}';
const HEADLINE = new RegExp(`^((?:[^\\s：]{2,4}：)?)(${HALF}) (${HALF})(?:[(（][^()（）]{1,4}[)）])?$`);
/** Words that lean on what was said before them. */
const DEPENDENT = /[但却其他她它这该此又也还并则而]|所以|因此|结果|随后/;

/** Gives a function that swaps the halves of a headline, if each has its own subject: 金价再涨 银价回落. */
export function createHeadlineSwapper(
  classes: WordClasses,
): (text: string, words: readonly ChineseWord[]) => Rewording | undefined {
  const subject = classes.bit('noun') | classes.bit('num') | classes.bit('adj');
  const predicate = ['verb', 'adv', 'modal', 'neg', 'prep'].reduce((mask, name) => mask | classes.bit(name), 0);

  return (text, words) => {
    const halves = text.includes(' ') ? HEADLINE.exec(text) : null;
    if (!halves) return undefined;
    const [, { length: start }, left, right] = halves as unknown as [string, string, string, string];
    const opener = words.find((word) => word.start > start + left.length);
    const before = words.findLast((word) => word.end <= start + left.length);
    if (!opener || !before || (opener.type.sort !== 'han' && before.type.sort !== 'han')) return undefined;
    const kinds = opener.type.classes;
    if (!(kinds & subject) || kinds & predicate || left === right || DEPENDENT.test(opener.row.plain)) return undefined;
    const end = start + left.length + 1 + right.length;
    return { kind: 'swap', start, end, options: [`${right} ${left}`], confidence: CONFIDENCE };
  };
}
