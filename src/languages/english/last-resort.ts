import type { Rewording } from '../../core/language.ts';
import { applyStyle, type RowStyle } from './row-style.ts';
import { demoted, promoted } from './sentence.ts';
import { AUXILIARY, TAGS } from './tags.ts';
import type { Token } from './token.ts';

const SENTENCE_WORDS = 7;
const CONFIDENCE = 0.25;
/** Tags and links mark an advert or a list more often than a sentence. */
const NO_SENTENCE = /[#@|]|:\/\/|by the way/i;
const GRAMMAR = TAGS.DET | TAGS.SUBJ | TAGS.OBJ | TAGS.PREP | AUXILIARY;

/** "By the way", which suits statements and questions alike, before a sentence or else after it. */
export function byTheWay(text: string, words: readonly Token[], style: RowStyle): Rewording[] {
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || words.length < SENTENCE_WORDS || first.inHeadline || NO_SENTENCE.test(text)) return [];
  if (!words.some(({ tags }) => tags & GRAMMAR)) return [];
  const found: Rewording[] = [];
  const add = (start: number, end: number, option: string) =>
    found.push({ kind: 'insert', start, end, options: [option], confidence: CONFIDENCE });
  // A negator or a conjunction has to stay first.
  const spelled = first.start === 0 && !(first.tags & (TAGS.NEG | TAGS.CONJ)) && demoted(first);
  if (spelled) {
    const rest = spelled === first.text ? '' : spelled;
    add(0, rest.length, promoted(`${applyStyle('by the way,', style)} ${rest}`, first));
  } else if (/^ ?[.?!]?\s*$/.test(text.slice(last.end))) add(last.end, last.end, applyStyle(', by the way', style)!);
  return found;
}
