import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, type Row } from './row.ts';
import { FRANKLY, I_WONDER, IN_FACT, NEWS, PLEASE, SO, wordingsFor } from './wordings.ts';
import type { ArabicWord } from './words.ts';

const { standard, maghrebi } = VARIETY;
const SHORTEST_STATEMENT = 3;
const LONGEST_SUBJECT = 5;
const ORDINARY_LENGTH = 8;

/** Mentions and hashtags that name the topic. */
const LEAD = /^[^\p{L}#@]{0,8}(?:RT )?(?:@\w+:?\s+)*((?:#[^\s_]+_\S+\s+)*)/u;
const OPENS_AFTER_TOPIC =
  /^(?:انا|احنا|نحن|انت|انتوا?|الناس|الواحد|كل|ده|دي|هذا|هذه|مفيش|محدش|لو|لا|مش|اتمني|اكتر|احلي|احسن|اللي)$/;
/** Calls, greetings, wishes, labels and the middles of sentences. */
const TAKES_NO_REMARK =
  /^(?:ف(?:ال|ه[وي]|ان|قد|ل)|(?:يا|الله|الي|رب|ان|بل|لكن|بس|ثم|او|نعم|قال|عن|صل)$|يا[رعجب]|شكرا|صباح|مساء|السلام|الحمد|ربنا|مبروك|هه|اسف|لكل|لل|الا$|اهلا|مرحبا|تحي[ها]|حبيب|اخي|ايها|ايتها|رحم|حفظ|لعن|شاهد|تابع|اقرا|عاجل|هام|فيديو|بال|صور|مقال|انتظر|اذكر|حقيق|الحقيق)/;
/** Question words that have other uses. */
const ASKS_TOO = /^(?:كم|(?:من|ما) (?:ه[ويى]|الذ[يى])) /;
const PLAIN_PROSE = /^[ء-ْ ،,.]+$/;
const STATES = /^و?(?:هو|هي|هناك|كان|كانت|قد|لم|لن|ليس|ليست|لابد|يجب|سوف|اصبح|اصبحت|صار)$/;
const EVENT =
  /^(?:مقتل|مصرع|وفاه|استشهاد|اصابه|اعتقال|توقيف|القبض|ضبط|حبس|تاجيل|انفجار|اندلاع|اشتباكات|انطلاق|افتتاح|ارتفاع|انخفاض|تراجع|سقوط|تحطم|العثور|وصول|اغلاق|الغاء|استمرار|تشييع|احاله|اقاله|استقاله|الافراج|قصف|غارات|قتلي|حريق|انسحاب|اختطاف|اغتيال|توقيع|تجديد|اخلاء|بدء)$/;

const isPredicate = (word: ArabicWord) =>
  has(word, ROLE.verb) || word.entry.isFuture || STATES.test(word.entry.key) || word.entry.isPast;

/** A known past tense, or a word that ends like a feminine one and has its subject next. */
function opensWithPast({ words }: Row, at: number): boolean {
  const [{ entry }, subject] = [words[at]!, words[at + 1]];
  if (entry.isPast) return true;
  return (
    !entry.roles && /^[^بل].+[^اوي]ت$/.test(entry.key) && /^ال.+(?:ة|ات)$/.test(subject?.follows ? subject.text : '')
  );
}

/** An event, or a subject with its verb in the present tense. */
function isHeadline({ words, roles }: Row, at: number): boolean {
  if (roles & (ROLE.personal | ROLE.negator)) return false;
  const subject = words[at]!;
  if (EVENT.test(subject.entry.key)) return true;
  const isNamed = has(subject, ROLE.name | ROLE.agent | ROLE.place | ROLE.institution) || subject.entry.kind;
  return Boolean(isNamed) && words.slice(at + 1, at + LONGEST_SUBJECT).some((word) => has(word, ROLE.verb));
}

function chooseForQuestion({ text, words, varieties }: Row, at: number): string[] | undefined {
  if (/تر[ىي] /.test(text)) return undefined;
  if (has(words[at], ROLE.question) || ASKS_TOO.test(text.slice(words[at]!.start)))
    return wordingsFor(varieties, I_WONDER);
  return varieties & (standard | maghrebi) ? undefined : SO;
}

function chooseForStatement(row: Row, at: number, isQuoted: boolean): string[] | undefined {
  const { text, words, roles, varieties } = row;
  const _word = words[at]!;
  if (varieties === standard && opensWithPast(row, at)) return ['لقد '];
  if (!(varieties & (standard | maghrebi))) return wordingsFor(varieties, FRANKLY);
  if (!isQuoted && isHeadline(row, at)) return NEWS;
  const isTalk = /^"?@/.test(text) || (roles & ROLE.personal) !== 0;
  const states = words.slice(at, at + 2 * LONGEST_SUBJECT).some(isPredicate);
  const isView = states || (roles & (ROLE.personal | ROLE.gradable | ROLE.negator)) !== 0;
  if (isTalk && isView && !isQuoted && !text.includes('http')) return wordingsFor(varieties, FRANKLY);
  if (!(varieties & standard) || (text.includes('http') && !isTalk && !isQuoted)) return undefined;
  if (words[at]!.entry.key === 'في') return undefined;
  return states || /[^.]\.\s*$/.test(text) ? IN_FACT : undefined;
}

function chooseOpening(row: Row, at: number, isQuoted: boolean, isLastResort: boolean): string[] | undefined {
  const { text, words, roles, varieties } = row;
  const word = words[at]!;
  if (has(word, ROLE.request)) return /فضلك|سمحت|رجاء|عافاك/.test(text) ? undefined : wordingsFor(varieties, PLEASE);
  if (roles & ROLE.filler || word.entry.hasAnd || TAKES_NO_REMARK.test(word.entry.key)) return undefined;
  const sentence = /^[^.!\n]*/.exec(text.slice(word.start))![0];
  if (/[؟?]/.test(sentence) || /^(?:هل|لماذا)$/.test(word.text)) return chooseForQuestion(row, at);
  if (words.length - at < SHORTEST_STATEMENT || has(word, ROLE.question) || /:(?!\/)|\|/.test(sentence)) return;
  const isOrdinary = varieties === standard && words.length - at >= ORDINARY_LENGTH && PLAIN_PROSE.test(text);
  return chooseForStatement(row, at, isQuoted) ?? (isLastResort && isOrdinary ? IN_FACT.slice(0, 1) : undefined);
}

/** The first word of what the text says: after any mentions and topics, or else after a speaker and a colon. */
function findStart(row: Row): [at: number, isQuoted: boolean] | undefined {
  const { text, words } = row;
  const [lead, topics] = LEAD.exec(text)!;
  const at = words.findIndex(({ start }) => start >= lead.length);
  if (at < 0) return undefined;
  for (let i = at + 1; i <= at + LONGEST_SUBJECT && i < words.length; i++) {
    if (text.endsWith(': ', words[i]!.start) && words[i]!.entry.isArabic) return [i, true];
  }
  const word = words[at]!;
  // A hashtag may be the sentence's own first word, unless a subject follows it.
  if (!word.entry.isArabic || (topics && !OPENS_AFTER_TOPIC.test(word.entry.key))) return undefined;
  return (isTag(row, word) ? words[at + 1]?.follows && !topics : isFree(row, at, at)) ? [at, false] : undefined;
}

/** Adds or drops a remark at the start of the text. It comes after the other rules, to see what they found. */
export function addOpening(row: Row, found: Rewording[]): void {
  const [at, isQuoted] = findStart(row) ?? [];
  if (at === undefined || (isQuoted && !isFree(row, at, at))) return;
  const [word, second] = [row.words[at]!, row.words[at + 1]];
  if (has(word, ROLE.filler) && second && row.words.length - at > SHORTEST_STATEMENT + 1 && !isTag(row, word)) {
    const isAlone =
      /^[ ،,]+$/.test(row.text.slice(word.end, second.start)) &&
      !second.entry.hasAnd &&
      !/^(?:انه?|العظيم|اعلم|اكبر)$/.test(second.entry.key);
    if (isAlone) found.push({ kind: 'delete', start: word.start, end: second.start, options: [''], confidence: 0.6 });
    return;
  }
  if (isTag(row, word) && !row.words.slice(at + 1, at + 3).some(isPredicate)) return;
  const options = chooseOpening(row, at, isQuoted!, found.length === 0);
  const start = word.start - (isTag(row, word) ? 1 : 0);
  if (options) found.push({ kind: 'insert', start, end: start, options, confidence: 0.5 });
}
