import { FORMS_OF, type Inflection } from './inflection.ts';
import { registerShownBy } from './row-style.ts';
import { toAmerican } from './spelling.ts';
import { FUNCTION_WORD, TAGS } from './tags.ts';
import type { Lexeme } from './token.ts';

const { NOUN, VERB, ADJ, ADV, DET, NUM, LINK, BASE, S, ING, PAST, PARTICIPLE, POSSESSIVE } = TAGS;
const MOST_REMEMBERED = 100_000;
const LONGEST_WORD = 40;

/** For words in no list. */
function guessTags(key: string): number {
  if (/^\d[\d.,:/-]*(?:st|nd|rd|th)?$/.test(key)) return NUM;
  if (key.length < 5) return NOUN | (/[^su]s$/.test(key) ? S : BASE);
  if (key.endsWith('ly')) return ADV;
  if (/(?:ous|ful|less|[ai]ble|ish|ical|esque|istic|[^c]tic)$/.test(key)) return ADJ;
  if (/-.*(?:ed|ing|y)$/.test(key)) return ADJ;
  if (/[^e]ed$/.test(key)) return VERB | PAST | PARTICIPLE;
  if (key.endsWith('ing')) return VERB | ING;
  if (/(?:al|ive|ic|ary)$|-/.test(key)) return ADJ | NOUN | BASE;
  return NOUN | (/[^siu]s$/.test(key) ? S : BASE);
}

/** Looks each spelling up once. `listed` gives the classes that the data files name for a lemma. */
export function createLexemeReader(
  listed: (lemma: string) => number,
  { inflect, possibleLemmas }: Inflection,
): (text: string) => Lexeme {
  const known = new Map<string, Lexeme>();

  function tagsOf(key: string): number {
    const own = listed(key);
    if (own & (FUNCTION_WORD | NUM)) return own;
    // Most such words are possessives, which stand where a determiner does.
    if (key.endsWith("'s")) return DET | POSSESSIVE;
    let tags = own & (NOUN | VERB) ? own | BASE : own;
    for (const lemma of possibleLemmas(key)) {
      const classes = lemma === key ? own : listed(lemma);
      if (classes & NOUN && inflect(lemma, 'noun', S) === key) tags |= NOUN | S;
      if (!(classes & VERB)) continue;
      for (const form of FORMS_OF.verb!)
        if (inflect(lemma, 'verb', form) === key) tags |= VERB | form | (classes & LINK);
    }
    return tags;
  }

  function read(text: string): Lexeme {
    const lower = text.toLowerCase();
    const casing = lower === text ? 'lower' : text.length > 1 && text === text.toUpperCase() ? 'upper' : 'capital';
    const plain = lower.replace(' ', '').replace('’', "'");
    const isWord = text.length <= LONGEST_WORD;
    const key = isWord ? toAmerican(plain) : plain;
    const tags = isWord ? tagsOf(key) : 0;
    const guessed = tags || (isWord ? guessTags(key) : NOUN);
    return {
      key,
      tags: guessed,
      casing,
      british: key !== plain,
      register: registerShownBy(key),
      isListed: tags !== 0,
      patterns: undefined,
    };
  }

  return (text) => {
    let lexeme = known.get(text);
    if (lexeme) return lexeme;
    if (known.size >= MOST_REMEMBERED) known.clear();
    lexeme = read(text);
    known.set(text, lexeme);
    return lexeme;
  };
}
