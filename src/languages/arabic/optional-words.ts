import type { Rewording } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { isVerb } from './group.ts';
import { has, isFree, next, previous, type Row } from './row.ts';

/** Wordings by variety. `other` serves the dialects that are not named, and texts that may be in several. */
type Wordings = { [variety: number]: string[]; other: string[] };
const { standard, egyptian, gulf, levantine, maghrebi } = VARIETY;

const VERY: Wordings = {
  [standard]: ['جدا', 'للغاية'],
  [egyptian]: ['أوي', 'جدا'],
  [levantine]: ['كتير'],
  [maghrebi]: ['بزاف'],
  other: ['جدا'],
};
const PLEASE: Wordings = {
  [standard]: ['من فضلك، ', 'لو سمحت، '],
  [maghrebi]: ['عافاك ', 'الله يخليك '],
  other: ['لو سمحت ', 'من فضلك '],
};
const I_WONDER: Wordings = {
  [standard]: ['يا ترى ', 'ترى، '],
  [egyptian]: ['يا ترى ', 'طب '],
  [maghrebi]: ['زعما ', 'إيوا '],
  other: ['طيب ', 'يا ترى '],
};
const FRANKLY: Wordings = {
  [standard]: ['بصراحة، ', 'في الحقيقة، '],
  [egyptian]: ['بصراحة ', 'على فكرة '],
  [gulf]: ['بصراحة ', 'ترى '],
  [maghrebi]: ['بصراحة ', 'الصراحة '],
  other: ['بصراحة ', 'الصراحة '],
};
const IN_FACT = ['في الواقع، ', 'في الحقيقة، '];
const SHORTEST_STATEMENT = 4;

const wordingsFor = (row: Row, wordings: Wordings) => wordings[row.varieties] ?? wordings.other;
const insertion = (at: number, options: string[], confidence: number): Rewording => {
  return { kind: 'insert', start: at, end: at, options, confidence };
};

/** "Not very good" is milder than "not good", so degree stays as it is near a negator. */
function isNegated({ words }: Row, at: number): boolean {
  for (let i = Math.max(0, at - 4); i < at; i++) if (has(words[i], ROLE.negator)) return true;
  return false;
}

/** Adds or drops "very" after an adjective that has degrees. */
export function addDegree(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  if (!has(word, ROLE.gradable) || !isFree(row, at, at) || isNegated(row, at)) return;
  const after = next(row, at);
  if (has(after, ROLE.intensifier)) {
    if (after!.entry.key[0] === 'و' && after!.entry.key !== 'وايد') return;
    if (!has(next(row, at + 1), ROLE.intensifier) && next(row, at + 1)?.entry.key !== 'لدرجه') {
      found.push({ kind: 'delete', start: word.end, end: after!.end, options: [''], confidence: 0.6 });
    }
  } else if (previous(row, at) && !has(previous(row, at), ROLE.intensifier | ROLE.preposition)) {
    if (after && after.entry.key[0] !== 'و' && !has(after, ROLE.preposition)) return;
    const options = wordingsFor(row, VERY).map((very) => ` ${very}`);
    found.push(insertion(word.end, options, 0.5));
  }
}

function startsWithPastVerb({ words }: Row, at: number): boolean {
  const { readings, phrases } = words[at]!.entry;
  const reading = readings[0] ?? phrases?.values().next().value?.[0];
  return (
    reading !== undefined &&
    isVerb(reading.group.wordClass) &&
    !reading.conjunction &&
    reading.forms.every(({ prefix, suffix }) => prefix === '' && suffix !== 'نا')
  );
}

function chooseOpening(row: Row, at: number): string[] | undefined {
  const { text, words, roles, varieties } = row;
  const word = words[at]!;
  const asks = /[؟?]/.test(text);
  if (has(word, ROLE.request)) return /فضلك|سمحت|رجاء|عافاك/.test(text) ? undefined : wordingsFor(row, PLEASE);
  if (has(word, ROLE.question) && asks) return /تر[ىي] /.test(text) ? undefined : wordingsFor(row, I_WONDER);
  // Headlines, quotations, questions, greetings and calls take no opening remark.
  if (
    asks ||
    roles & ROLE.filler ||
    words.length - at < SHORTEST_STATEMENT ||
    /[:|]\s|^\W*يا /.test(text.slice(word.start))
  )
    return;
  if (varieties === standard && startsWithPastVerb(row, at)) return ['لقد '];
  if (
    /^(?:[وف]|يا$|الله$|شكرا|صباح|مساء|السلام|الحمد|ربنا|مبروك|هه|اسف|لكل|الي$|اهلا|مرحبا|تحيه|حبيب|اخي|ايها)/.test(
      word.entry.key,
    ) ||
    text.includes('http')
  )
    return;
  if (roles & ROLE.personal || !(varieties & (standard | maghrebi))) return wordingsFor(row, FRANKLY);
  return varieties === standard && !/[#:]/.test(text) && words.length >= 7 ? IN_FACT : undefined;
}

/** Adds or drops a remark at the start of the text, after any mentions. */
export function addOpening(row: Row, found: Rewording[]): void {
  const at = row.words.findIndex((word) => word.entry.isArabic);
  const word = row.words[at];
  if (!word || !isFree(row, at, at) || !/^["\s]*(?:RT )?(?:@\w+:?\s+)*$/.test(row.text.slice(0, word.start))) return;
  const second = row.words[at + 1];
  if (has(word, ROLE.filler) && second && row.words.length - at > SHORTEST_STATEMENT) {
    const isAlone =
      /^[ ،,]+$/.test(row.text.slice(word.end, second.start)) && !/^(?:و|ان|العظيم)/.test(second.entry.key);
    if (isAlone) found.push({ kind: 'delete', start: word.start, end: second.start, options: [''], confidence: 0.6 });
    return;
  }
  const options = chooseOpening(row, at);
  if (options) found.push(insertion(word.start, options, 0.4));
}
