import { normalForm } from '../../core/fingerprint.ts';

/** As the data files name them. Only `noun`, `verb` and, in Arabic, `adj` are inflected. */
export type WordClass = 'adj' | 'adv' | 'noun' | 'mass' | 'verb' | 'name' | 'other';

/** How one language's words change their form. */
export interface Morphology {
  /** The normal forms under which a word of a text may be listed, the likeliest first. */
  keysOf(word: string): string[];
  /** The forms in which a listed word is added. A common form comes twice. */
  formsOf(lemma: string, wordClass: WordClass): string[];
  /** Other forms of a word of a text. `exists` tells whether a guess is a known word. */
  otherForms(word: string, exists: (guess: string) => boolean): string[];
}

export interface EnglishInflection {
  inflect(lemma: string, part: string, form: number): string;
  possibleLemmas(word: string): string[];
}

export type EnglishForms = Record<'BASE' | 'S' | 'ING' | 'PAST', number>;

export function englishMorphology(inflection: EnglishInflection, { BASE, S, ING, PAST }: EnglishForms): Morphology {
  const conjugate = (verb: string) => [BASE, S, ING, PAST].map((form) => inflection.inflect(verb, 'verb', form));
  return {
    keysOf: (word) => [normalForm(word)],
    formsOf(lemma, wordClass) {
      if (wordClass === 'noun') return [lemma, lemma, inflection.inflect(lemma, 'noun', S)];
      return wordClass === 'verb' ? conjugate(lemma) : [lemma];
    },
    otherForms: (word, exists) =>
      /^[a-z]{3,}$/.test(word) ? inflection.possibleLemmas(word).filter(exists).flatMap(conjugate).filter(exists) : [],
  };
}

export interface ChineseScript {
  scriptOf(text: string): 'simplified' | 'traditional' | 'common';
  lookupForm(word: string): string;
  spellIn(script: 'traditional', words: readonly string[]): readonly string[];
}

export function chineseMorphology({ lookupForm, spellIn }: ChineseScript, traditional: boolean): Morphology {
  return {
    keysOf(word) {
      const key = normalForm(lookupForm(word));
      // A compound belongs with its head, or else with its first part.
      return key.length > 2 && /^\p{sc=Han}/u.test(key) ? [key, key.slice(-2), key.slice(0, 2)] : [key];
    },
    formsOf: (lemma) => (traditional ? [...spellIn('traditional', [lemma])] : [lemma]),
    otherForms: () => [],
  };
}

const PREFIXES = ['', 'ال', 'و', 'وال', 'بال', 'لل', 'فال', 'ب', 'ل', 'ف', 'يا'];
const SUFFIXES = ['', 'ه', 'ين', 'ون', 'ات', 'ها', 'هم', 'ك', 'ي', 'نا', 'كم', 'ا'];
const ARTICLE = /^(?:[وبف]?ال|لل)(?=...)/;
const SHORTEST_STEM = 3;

/** As many people type it: with no hamza on an alif, and no dots on ة. */
const casually = (word: string) => word.replace(/[أإآ]/g, 'ا').replace(/ة$/, 'ه');
const withArticle = (stem: string) => [`ال${stem}`, `وال${stem}`, stem.startsWith('ل') ? `ل${stem}` : `لل${stem}`];

function arabicForms(lemma: string, wordClass: WordClass): string[] {
  if (wordClass === 'noun') return [lemma, lemma, `ال${lemma}`, `ال${lemma}`, `و${lemma}`, `وال${lemma}`];
  return wordClass === 'adj' ? [lemma, lemma, `${lemma}ة`, `ال${lemma}`, `ال${lemma}ة`, `و${lemma}`] : [lemma];
}

export const ARABIC_MORPHOLOGY: Morphology = {
  keysOf(word) {
    const key = normalForm(word);
    const stems = PREFIXES.filter((prefix) => key.startsWith(prefix)).map((prefix) => key.slice(prefix.length));
    const bare = SUFFIXES.flatMap((suffix) =>
      stems.filter((stem) => stem.endsWith(suffix)).map((stem) => stem.slice(0, stem.length - suffix.length)),
    );
    return [key, ...bare.filter(({ length }) => length >= SHORTEST_STEM)];
  },
  formsOf(lemma, wordClass) {
    const forms = arabicForms(lemma, wordClass);
    return forms.concat(forms.map(casually));
  },
  otherForms(word, exists) {
    if (!/^[ء-ي]{3,}$/.test(word)) return [];
    const stem = word.replace(ARTICLE, '');
    // Only a word that has the article is known to take it.
    if (stem !== word) return [stem, stem, casually(word), ...withArticle(stem)];
    const guesses = [`ال${word}`, word.replace(/^[وبل]/, '')].filter(exists);
    return [casually(word), ...(word.startsWith('و') ? [] : [`و${word}`]), ...guesses];
  },
};

export const NO_MORPHOLOGY: Morphology = {
  keysOf: (word) => [normalForm(word)],
  formsOf: (lemma) => [lemma],
  otherForms: () => [],
};
