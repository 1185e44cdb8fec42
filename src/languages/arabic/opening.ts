import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, isTag, type Row } from './row.ts';
import { asksListener, opensWithClaim, opensWithView } from './view.ts';
import { FRANKLY, I_WONDER, IN_FACT, NEWS, PLEASE, wordingsFor } from './wordings.ts';
import type { ArabicWord } from './words.ts';

const { standard } = VARIETY;
const SHORTEST_STATEMENT = 3;
const LONGEST_SUBJECT = 5;

/** Mentions and hashtags that name the topic. */
const LEAD = /^[^\p{L}#@]{0,8}(?:RT )?(?:@\w+:?\s+)*((?:#[^\s_]+_\S+\s+)*)/u;
const OPENS_AFTER_TOPIC =
  /^(?:انا|احنا|نحن|انت|انتوا?|الناس|الواحد|كل|ده|دي|هذا|هذه|مفيش|محدش|لو|لا|مش|اتمني|اكتر|احلي|احسن|اللي)$/;
/** Calls, greetings, wishes, labels and the middles of sentences. */
export const TAKES_NO_REMARK =
  /^(?:ف(?:ال|ه[وي]|ان|قد|ل)|(?:يا|الله|الي|رب|ان|بل|لكن|بس|ثم|او|نعم|قال|عن|صل)$|يا[رعجب]|شكرا|صباح|مساء|السلام|الحمد|ربنا|مبروك|هه|اسف|لكل|لل|الا$|اهلا|مرحبا|تحي[ها]|حبيب|اخي|ايها|ايتها|رحم|حفظ|لعن|شاهد|تابع|اقرا|عاجل|هام|فيديو|بال|صور|مقال|انتظر|اذكر|حقيق|الحقيق)/;
/** Question words that have other uses. */
const ASKS_TOO = /^(?:كم|(?:من|ما) (?:ه[ويى]|الذ[يى])) /;
const STATES = /^و?(?:هو|هي|هناك|كان|كانت|قد|لم|لن|ليس|ليست|لابد|يجب|سوف|اصبح|اصبحت|صار)$/;
const EVENT =
  /^(?:مقتل|مصرع|وفاه|استشهاد|اصابه|اعتقال|توقيف|القبض|ضبط|حبس|تاجيل|انفجار|اندلاع|اشتباكات|انطلاق|افتتاح|ارتفاع|انخفاض|تراجع|سقوط|تحطم|العثور|وصول|اغلاق|الغاء|استمرار|تشييع|احاله|اقاله|استقاله|الافراج|قصف|غارات|قتلي|حريق|انسحاب|اختطاف|اغتيال|توقيع|تجديد|اخلاء|بدء)$/;

const isPredicate = (word: ArabicWord) =>
  has(word, ROLE.verb) || word.entry.isFuture || STATES.test(word.entry.key) || word.entry.isPast;

const isAction = (word: ArabicWord) => has(word, ROLE.verb) && !word.entry.hasAnd;

/** A known past tense, or a word that ends like a feminine one and has its subject next. */
function opensWithPast({ words }: Row, at: number): boolean {
  const [{ entry }, subject] = [words[at]!, words[at + 1]];
  // A past that starts with ا may be a command: انضم, اثبت.
  if (entry.isPast) return /^[^ا]|....ت$/.test(entry.key);
  return (
    !entry.roles && /^[^بل].+[^اوي]ت$/.test(entry.key) && /^ال.+(?:ة|ات)$/.test(subject?.follows ? subject.text : '')
  );
}

/** An event, or a subject with its verb in the present tense. */
export function isHeadline({ text, words, roles }: Row, at: number): boolean {
  if (roles & (ROLE.personal | ROLE.negator) || text.includes('@')) return false;
  const subject = words[at]!;
  if (EVENT.test(subject.entry.key)) return true;
  const isNamed = has(subject, ROLE.name | ROLE.agent | ROLE.place | ROLE.institution) || subject.entry.kind;
  return Boolean(isNamed) && words.slice(at + 1, at + LONGEST_SUBJECT).some(isAction);
}

/** Only a question that opens with its question word is sure to be one from its start. */
function chooseForQuestion({ text, words, varieties }: Row, at: number): string[] | undefined {
  if (/تر[ىي] /.test(text) || asksListener(words.slice(at, at + LONGEST_SUBJECT))) return undefined;
  const asks = has(words[at], ROLE.question) || ASKS_TOO.test(text.slice(words[at]!.start));
  return asks ? wordingsFor(varieties, I_WONDER) : undefined;
}

function chooseForStatement(row: Row, at: number, isQuoted: boolean): string[] | undefined {
  const isStandard = row.varieties === standard;
  if (isStandard && opensWithPast(row, at)) return ['لقد '];
  if (isQuoted) return undefined;
  if (opensWithView(row, at)) return wordingsFor(row.varieties, FRANKLY);
  if (isStandard && isHeadline(row, at)) return NEWS;
  return opensWithClaim(row, at) ? wordingsFor(row.varieties, IN_FACT) : undefined;
}

function chooseOpening(row: Row, at: number, isQuoted: boolean): string[] | undefined {
  const { text, words, roles, varieties } = row;
  const word = words[at]!;
  if (word.entry.hasAnd) return undefined;
  if (has(word, ROLE.request)) {
    const isPolite = /فضلك|سمحت|رجاء|رجو|عافاك/.test(text);
    // With no question mark, ممكن is "maybe".
    return isPolite || (word.text === 'ممكن' && !/[؟?]/.test(text)) ? undefined : wordingsFor(varieties, PLEASE);
  }
  if (roles & ROLE.filler || TAKES_NO_REMARK.test(word.entry.key)) return undefined;
  const sentence = /^[^.!\n]*/.exec(text.slice(word.start))![0];
  if (/[؟?]/.test(sentence) || /^(?:هل|لماذا)$/.test(word.text)) return chooseForQuestion(row, at);
  if (words.length - at < SHORTEST_STATEMENT || has(word, ROLE.question) || /:(?!\/)|\|/.test(sentence)) return;
  return chooseForStatement(row, at, isQuoted);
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

/** Adds or drops a remark at the start of the text. */
export function addOpening(row: Row, found: Rewording[]): void {
  const [at, isQuoted] = findStart(row) ?? [];
  if (at === undefined || (isQuoted && !isFree(row, at, at))) return;
  const [word, second] = [row.words[at]!, row.words[at + 1]];
  if (has(word, ROLE.filler) && second && row.words.length - at > SHORTEST_STATEMENT + 1 && !isTag(row, word)) {
    const isAlone =
      /^[ ،,]+$/.test(row.text.slice(word.end, second.start)) &&
      !second.entry.hasAnd &&
      !/^(?:ان(?:ه|ي|ك|ها)?|العظيم|اعلم|اكبر)$/.test(second.entry.key);
    if (isAlone) found.push({ kind: 'delete', start: word.start, end: second.start, options: [''], confidence: 0.6 });
    return;
  }
  if (isTag(row, word) && !row.words.slice(at + 1, at + 3).some(isPredicate)) return;
  const options = chooseOpening(row, at, isQuoted!);
  const start = word.start - (isTag(row, word) ? 1 : 0);
  if (options) found.push({ kind: 'insert', start, end: start, options, confidence: 0.5 });
}
