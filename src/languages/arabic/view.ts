import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, next, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_SUBJECT = 3;
const I_THINK =
  /^(?:اعتقد|اظن|اتمني|اتوقع|اشعر|احس|اكره|استغرب|افهم|انصح|ارفض|لست|[يت]?عجبت?ني|اعجبت?ني|احببت|استمتعت|استفدت|بحب|بحس|حبيت|حاسس|زهقت|مفيش|محدش)$/;
const I_AM = /^(?:مع|ضد|شايف|شايفه|بكره|احب|اري|ما|لا|لم|لن|مو|مش|عايز|عاوز|نفسي|كنت|عندي|ابي|بدي|محتاج|اول)$/;
/** Words that open a complaint or a verdict. */
const VERDICT = /^(?:مش|مافي|احلي|احسن|اجمل|اروع|اسوا|اكتر|الواحد|الناس|احنا|اول)$/;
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
  if (VERDICT.test(first) && !(row.varieties & VARIETY.standard)) return true;
  if (first === 'انا' && (I_THINK.test(second) || I_AM.test(second))) return true;
  return (/^(?:لا|لم|ما)$/.test(first) && I_THINK.test(second)) || opensWithVerdict(row, at);
}

const SHORTEST_CLAIM = 6;
const CLAIM_SUBJECT =
  /^(?:ال...|(?:اللي|انا|احنا|نحن|هذا|هذه|هؤلاء|هناك|ده|دي|كل|اي|اغلب|معظم|بعض|مشكله|لا|ليس|لن|لو|لما|عندما|فيه)$)/;
const CLAIMS = /^(?:هو|هي|هم|ليس|ليست|ليسوا|لن|لا|يجب|لابد|لازم|مش|مو|مفيش|مجرد|جدا|اوي)$/;
/** A slogan, a prohibition or a "no" that answers someone. */
const NO_CLAIM = /^لا (?:[لتو]|يفوت|[اأ]نا |د[هي] )/;
/** Prayers, blessings and greetings, wherever they stand. */
const DEVOUT = /^[وفب]?(?:الله|لله|رب|ربي|ربنا|ربك|ربكم|امين|صباح|مساء|مبروك|بخير)$/;

export const isDevout = ({ words, roles }: Row) =>
  (roles & ROLE.sacred) !== 0 || words.some(({ entry }) => DEVOUT.test(entry.key));

/** Whether a text opens with a sentence that argues something, as a headline, a slogan or a song does not. */
export function opensWithClaim(row: Row, at: number): boolean {
  if (row.text.includes('http') || isDevout(row) || !CLAIM_SUBJECT.test(row.words[at]!.entry.key)) return false;
  let last = at;
  while (last < at + 2 * SHORTEST_CLAIM && next(row, last)?.entry.isArabic) last++;
  const clause = row.words.slice(at, last + 1);
  if (clause.length < SHORTEST_CLAIM || NO_CLAIM.test(row.text.slice(clause[0]!.start))) return false;
  const isDialect = !(row.varieties & VARIETY.standard);
  return clause.some((word) => CLAIMS.test(word.entry.key) || (isDialect && has(word, ROLE.personal | ROLE.gradable)));
}
