import { isVerb, type Member, type WordClass } from './group.ts';
import { stripMarks } from './normal-form.ts';

/** What stands round a stem, after any و or ف. */
export interface Affixes {
  prefix: string;
  suffix: string;
}

const NOUN_PREFIXES = ['', 'ب', 'ل', 'ال', 'بال', 'لل', 'كال'];
const CLITICS = ['', 'ب', 'ل'];
export const PRONOUNS = ['ه', 'ها', 'هم', 'ك', 'كم', 'نا'];
const POSSESSIVES = [...PRONOUNS, 'ي'];
const OBJECTS = [...PRONOUNS, 'ني'];
/** Standard س and ل, and the dialects' marks of the present and the future. */
const PRESENT_PREFIXES = ['', 'س', 'ل', 'ب', 'ه', 'ح', 'ك', 'كا'].flatMap((mark) =>
  [...'يتنأ'].map((person) => mark + person),
);
/** تُ is "I" or "you", which weak verbs spell differently from "she". */
const PAST_ENDINGS = ['', 'ت', 'تُ', 'وا', 'نا', 'تم'];

export const PREFIXES = [...new Set([...NOUN_PREFIXES, ...PRESENT_PREFIXES])];
export const SUFFIXES = [...new Set([...PAST_ENDINGS, ...POSSESSIVES, ...OBJECTS, 'ا', 'ة', 'ون', 'ين', 'ات', 'و'])];

export const isDefinite = (prefix: string) => prefix.length > 1 && prefix.endsWith('ل');

/** Joins a clitic to a word: ل and ال make لل, and three lams in a row are written as two. */
export function attach(clitic: string, word: string): string {
  const joined = clitic === 'ل' && /^ال(?!ت[زحقه]ا)/.test(word) ? `ل${word.slice(1)}` : clitic + word;
  return joined.startsWith('للل') ? joined.slice(1) : joined;
}

/** رديء gives رديئة. */
const reseat = (word: string) => word.replace(/يء$/, 'يئ');

function withEnding(word: string, suffix: string, wordClass: WordClass): string | undefined {
  if (suffix === '') return word;
  if (wordClass === 'object') return undefined;
  if (wordClass === 'elative') return POSSESSIVES.includes(suffix) && !word.endsWith('ى') ? word + suffix : undefined;
  if (suffix === 'ا' && wordClass !== 'plural') return /(?:ة|ى|اء|أ|ا)$/.test(word) ? word : `${reseat(word)}ا`;
  if (wordClass === 'noun' || wordClass === 'plural') {
    // A last hamza changes its seat with the case, which the text does not show.
    if (!POSSESSIVES.includes(suffix) || /[ءأئىاي]$/.test(word)) return undefined;
    return word.replace(/ة$/, 'ت') + suffix;
  }
  const agrees = suffix === 'ة' || (wordClass === 'participle' && ['ون', 'ين', 'ات'].includes(suffix));
  return agrees && !/[ةى]$/.test(word) ? reseat(word) + suffix : undefined;
}

function inflectNominal(word: string, { prefix, suffix }: Affixes, wordClass: WordClass): string | undefined {
  if (!NOUN_PREFIXES.includes(prefix)) return undefined;
  if (isDefinite(prefix) && POSSESSIVES.includes(suffix)) return undefined;
  if (prefix !== '' && suffix === 'ا') return undefined;
  const ended = withEnding(word, suffix, wordClass);
  return ended && attach(prefix, ended);
}

function inflectPast(past: string, suffix: string): string | undefined {
  const stem = stripMarks(past);
  const root = stem.slice(0, -1);
  if (suffix === '') return stem;
  if (stem.endsWith('أ') && suffix === 'وا') return `${root}ؤوا`;
  if (!PAST_ENDINGS.includes(suffix)) {
    return OBJECTS.includes(suffix) ? stem.replace(/ى$/, 'ا') + suffix : undefined;
  }
  const ending = stripMarks(suffix);
  const thirdPerson = suffix === 'ت' || suffix === 'وا';
  if (/[ىا]$/.test(stem)) return root + (thirdPerson ? '' : stem.endsWith('ى') ? 'ي' : 'و') + ending;
  if (stem.endsWith('ي') && suffix === 'وا') return root + ending;
  // Hollow and doubled verbs change their stem in the other persons.
  return thirdPerson || !/ا.$|ّ$/.test(past) ? stem + ending : undefined;
}

function inflectPresent(present: string, { prefix, suffix }: Affixes): string | undefined {
  if (present === '' || !PRESENT_PREFIXES.includes(prefix)) return undefined;
  const verb = (prefix + stripMarks(present).slice(1)).replace('أأ', 'آ');
  if (suffix === '') return verb;
  if (OBJECTS.includes(suffix)) return verb.replace(/ى$/, 'ا') + suffix;
  if (!['ون', 'وا', 'و'].includes(suffix) || /[أئ]$/.test(verb) || prefix.endsWith('أ')) return undefined;
  // The dialects' bare و would make يدعو a plural of يدعي.
  if (suffix === 'و' && /[ىيو]$/.test(verb)) return undefined;
  return verb.replace(/[ىيو]$/, '') + suffix;
}

/** A member's first word with the given affixes, or nothing where it has no such form or the form is uncertain. */
export function inflect(member: Member, affixes: Affixes, wordClass: WordClass): string | undefined {
  const { prefix, suffix } = affixes;
  if (isVerb(wordClass)) {
    const isObject = OBJECTS.includes(suffix) && !(prefix === '' && suffix === 'نا');
    if (isObject && (wordClass !== 'verb' || member.tail.length > 0)) return undefined;
    if (prefix !== '') return inflectPresent(member.head, affixes);
    return member.past && inflectPast(member.past, suffix);
  }
  if (wordClass === 'term') return suffix === '' && CLITICS.includes(prefix) ? attach(prefix, member.head) : undefined;
  if (wordClass === 'phrase' || wordClass === 'opener' || wordClass === 'closer') {
    return prefix === '' && suffix === '' ? member.head : undefined;
  }
  return inflectNominal(member.head, affixes, wordClass);
}
