import type { Range } from './example.ts';
import type { LanguagePack } from './language.ts';
import { matchRanges } from './ranges.ts';

// Each kind starts at a rare character and is bounded or never backtracks, so that a scan is quick and linear.
const KINDS = [
  /:\/\/[!-~]+/u,
  /[@#][\p{L}\p{M}\p{N}_]+/u,
  /\p{Nd}+(?:[.,:]\p{Nd}+)*/u,
  /`[^`\n]{1,200}`/u,
  /<\/?[A-Za-z][^<>]{0,200}>/u,
  /&#?\w{2,8};/u,
  /\[[^\s[\]]{1,24}\]/u,
  /\{[^{}\n]{1,60}\}/u,
  /%[sd]\b/u,
  /[_\\]\w+/u,
  /\.(?:com|org|net|edu|gov|io|cn|co|exe|pdf|txt|csv|html?|docx?|xlsx?|png|jpe?g|zip)\b/u,
  /[:;]-?[()DP](?!\w)/u,
  /[$€£¥%]/u,
  /\p{Extended_Pictographic}(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)*/u,
  /\p{Regional_Indicator}+/u,
];
const LITERAL = new RegExp(KINDS.map((kind) => kind.source).join('|'), 'gu');

/** Where a text has numbers, addresses, tags, code or emoji, and then where it has numbers in words. */
export function findLiterals(text: string, pack: LanguagePack): Range[] {
  return matchRanges(pack.numerals, text, matchRanges(LITERAL, text));
}
