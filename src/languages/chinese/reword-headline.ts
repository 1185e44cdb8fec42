import type { Rewording } from '../../core/language.ts';
import { spellIn } from './script.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

const CONFIDENCE = 0.4;
const HALF = '[^\\s，。！？：；…,!?:;()（）]{4,20}';
const HALVES = new RegExp(`^((?:[^\\s：]{2,4}：)?)(${HALF}) (${HALF})(?:[(（][^()（）]{1,4}[)）])?$`);
/** Words that lean on what was said before them. */
const DEPENDENT = /[但却其他她它这该此又也还并则而]|所以|因此|结果|随后|^[受因为随据]|图文|组图/;
const SPEAKER = /^[\u4e00-\u9fff]{2,6}(?=：)/;
const BODY = /(?:证券|期货|基金|投资|银行|[部局委会媒报]|专家|机构|官员|学者|分析师|教授|名师|主帅|总裁)$/;

/** Gives a function that adds what only a headline allows. */
export function createHeadlineReworder(
  classes: WordClasses,
): (text: string, words: readonly ChineseWord[], found: Rewording[]) => void {
  const anyOf = (...names: string[]) => names.reduce((mask, name) => mask | classes.bit(name), 0);
  const subject = anyOf('noun', 'num', 'adj');
  const predicate = anyOf('verb', 'adv', 'modal', 'neg', 'prep');
  const person = anyOf('name', 'surname', 'stray');
  const place = classes.bit('place');

  /** Swaps two halves that each have their own subject: 金价再涨 银价回落. */
  function swapHalves(text: string, words: readonly ChineseWord[]): Rewording | undefined {
    const halves = HALVES.exec(text);
    if (!halves) return undefined;
    const [, { length: start }, left, right] = halves as unknown as [string, string, string, string];
    const gap = start + left.length;
    const opener = words.find((word) => word.start > gap);
    const before = words.findLast((word) => word.end <= gap);
    if (!opener || !before || (opener.type.sort !== 'han' && before.type.sort !== 'han')) return undefined;
    const kinds = opener.type.classes;
    if (!(kinds & subject) || kinds & predicate || left === right || DEPENDENT.test(opener.row.plain)) return undefined;
    return { kind: 'swap', start, end: gap + 1 + right.length, options: [`${right} ${left}`], confidence: CONFIDENCE };
  }

  /** Spells out the verb that a colon stands for after a speaker: 卫生部：… */
  function addSaying(words: readonly ChineseWord[]): Rewording | undefined {
    const { plain, script } = words[0]!.row;
    const speaker = SPEAKER.exec(plain)?.[0];
    if (!speaker || /[？?]|为什么|如何|怎/.test(plain)) return undefined;
    const end = speaker.length;
    const parts = words.filter((word) => word.end <= end).map((word) => word.type.classes);
    const named = end <= 4 && parts.every((kinds) => kinds & person && !(kinds & place));
    if (!named && !BODY.test(speaker)) return undefined;
    const options = spellIn(script, ['表示', '称']);
    return { kind: 'insert', start: end, end, options, confidence: CONFIDENCE };
  }

  return (text, words, found) => {
    if (words.length === 0) return;
    const swap = text.includes(' ') && swapHalves(text, words);
    const saying = text.includes('：') && addSaying(words);
    if (swap) found.push(swap);
    if (saying) found.push(saying);
  };
}
