import { ROLE } from './grammar.ts';
import { has, next, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_SUBJECT = 3;
const I_THINK =
  /^(?:اعتقد|اظن|اتمني|اتوقع|اشعر|احس|اكره|استغرب|افهم|انصح|ارفض|لست|[يت]?عجبت?ني|اعجبت?ني|احببت|استمتعت|استفدت|بحب|بحس|حبيت|حاسس|زهقت|مفيش|محدش)$/;
const I_AM = /^(?:مع|ضد|شايف|شايفه|بكره|احب|اري|ما|لا|مو|مش)$/;
const LISTENER =
  /^(?:انت|انتم|انتوا?|ت(?:علم|عرف|ريد|عتقد|ذكر|تذكر|صدق|ؤيد|توقع|بحث)(?:ون|ين)?|رايت|سمعت|.{2,}(?:ك|كم))$/;

/** Whether some words put a question to the listener, which the writer does not "wonder" about. */
export const asksListener = (words: readonly ArabicWord[]) => words.some(({ entry }) => LISTENER.test(entry.key));

/** A short subject and then its verdict, as in الفندق نظيف or الفيلم ده ممل. */
function opensWithVerdict(row: Row, at: number): boolean {
  if (has(row.words[at], ROLE.gradable)) return has(next(row, at), ROLE.intensifier);
  if (!/^(?:ال..|انا$|هذا$|هذه$)/.test(row.words[at]!.entry.key)) return false;
  for (let i = at; i < at + LONGEST_SUBJECT; i++) {
    const word = next(row, i);
    if (has(word, ROLE.gradable)) return true;
    if (!word || !/^(?:ال...|ده$|دي$|كانت?$|مش$)/.test(word.entry.key)) break;
  }
  return false;
}

/** Whether a text opens with the writer's own view, so that "honestly" suits it. */
export function opensWithView(row: Row, at: number): boolean {
  if (row.text.includes('http') || row.roles & ROLE.sacred) return false;
  const [first, second] = [row.words[at]!.entry.key, next(row, at)?.entry.key ?? ''];
  if (I_THINK.test(first)) return true;
  if (first === 'انا' && (I_THINK.test(second) || I_AM.test(second))) return true;
  return (/^(?:لا|لم|ما)$/.test(first) && I_THINK.test(second)) || opensWithVerdict(row, at);
}
