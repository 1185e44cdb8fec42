import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, next, opensClause, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

/** Verbs that can only be "I" or "we", unlike أعلن or نشر. */
const I_VERB =
  /^(?:ا(?:تمني|عتقد|ريد|طالب|ستطيع|تحدث|تكلم|قول|شعر|عتذر|توقع|حتاج|تفق|ختلف|ستغرب|حترم|ؤمن|ؤيد|رفض|دعو|نصح|ظن|رجو|بغي|حبك|عشق|تابع|عيش|فتخر|تساءل)|ب(?:حب|حبك|حبه|حبها|قول|حس|تمني|موت|عشق|فكر|حاول|خاف|شوف|سمع|حلم))$/;
const WE_VERB =
  /^(?:ن|بن|هن)(?:تمني|عتقد|ريد|طالب|ستطيع|تحدث|تكلم|قول|شعر|عتذر|توقع|حتاج|حترم|ؤمن|ؤيد|رفض|دعو|حب|حبك|عيش|عمل|عرف|عاني|سعي|نتظر|دعم)$/;

function subjectOf({ entry }: ArabicWord, varieties: number): string | undefined {
  if (I_VERB.test(entry.key)) return 'أنا';
  if (!WE_VERB.test(entry.key)) return undefined;
  return varieties === VARIETY.standard ? 'نحن' : varieties === VARIETY.egyptian ? 'احنا' : undefined;
}

/** A verb shows its person, so "I" or "we" may be said or left out at the start of a clause. */
export function addPronoun(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!isFree(row, at, at) || isTag(row, word)) return;
  const isSaid = /^(?:انا|نحن|احنا)$/.test(word.entry.key);
  const head = at + (isSaid ? 1 : 0);
  const opener = isSaid ? next(row, at) : word;
  const verb = has(opener, ROLE.negator) ? next(row, head) : opener;
  const subject = verb && subjectOf(verb, row.varieties);
  if (!subject || (!isSaid && next(row, at)?.entry.key === 'انا') || !opensClause(row, word)) return;
  const { start } = word;
  if (!isSaid) found.push({ kind: 'insert', start, end: start, options: [`${subject} `], confidence: 0.65 });
  else found.push({ kind: 'delete', start, end: opener!.start, options: [''], confidence: 0.75 });
}
