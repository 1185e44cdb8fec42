import { readDataLines } from '../data-file.ts';
import { TAGS } from './tags.ts';

const { BASE, S, ING, PAST, PARTICIPLE, POSSESSIVE } = TAGS;

/** The forms that each kind of rule is put into. The rest are matched as they are written. */
export const FORMS_OF: Record<string, readonly number[]> = {
  noun: [BASE, S, POSSESSIVE],
  verb: [BASE, S, ING, PAST, PARTICIPLE],
};

const DOUBLES =
  /^(?:[^aeiou]*|s?qu)[aeiou][bdgklmnprt]$|(?:mit|[^f]fer|cur|pel|trol|gret|quip|get|gin|bid|set|nap|wrap|plug|zip|stir|run|cut|hip)$/;
const SINGLE = /(?:limit|vomit|offer|budget|target)$/;

function withSuffix(word: string, suffix: 'ed' | 'ing'): string {
  if (suffix === 'ed' && /[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ied`;
  if (suffix === 'ing' && word.endsWith('ie')) return `${word.slice(0, -2)}ying`;
  if (suffix === 'ing' && /[eoy]e$/.test(word)) return `${word}ing`;
  if (word.endsWith('e')) return word.slice(0, -1) + suffix;
  if (word.endsWith('ic')) return `${word}k${suffix}`;
  return DOUBLES.test(word) && !SINGLE.test(word) ? word + word.at(-1) + suffix : word + suffix;
}

function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^(?:under|un|re|out)?[gd]o|echo|veto)$/.test(word) ? `${word}es` : `${word}s`;
}

export interface Inflection {
  /** A verb phrase changes its first word, and a noun phrase its last. */
  inflect(lemma: string, part: string, form: number): string;
  /** The word itself and all that it might be a form of. Most of these are no words. */
  possibleLemmas(word: string): string[];
}

export function createInflection(): Inflection {
  const verbs = new Map<string, string[]>();
  const plurals = new Map<string, string>();
  const lemmas = new Map<string, string>();
  for (const entry of readDataLines('en/irregular.txt').flatMap((line) => line.split(', '))) {
    const [lemma, ...forms] = entry.split(' ') as [string, ...string[]];
    if (forms.length === 1) plurals.set(lemma, forms[0]!);
    else verbs.set(lemma, forms);
    for (const form of forms) if (form !== lemma) lemmas.set(form, lemma);
  }

  function inflectVerb(verb: string, form: number): string {
    if (form === S) return verb === 'have' ? 'has' : withS(verb);
    if (form === ING) return withSuffix(verb, 'ing');
    return verbs.get(verb)?.[form === PAST ? 0 : 1] ?? withSuffix(verb, 'ed');
  }

  function pluralOf(noun: string): string {
    if (plurals.has(noun)) return plurals.get(noun)!;
    if (/..man$/.test(noun) && !/(?:hu|ger|ro|sha)man$/.test(noun)) return `${noun.slice(0, -2)}en`;
    return noun.endsWith('sis') ? `${noun.slice(0, -2)}es` : withS(noun);
  }

  return {
    inflect(lemma, part, form) {
      if (form === BASE) return lemma;
      if (form === POSSESSIVE) return `${lemma}'s`;
      const words = lemma.split(' ');
      const at = part === 'verb' ? 0 : words.includes('of') ? words.indexOf('of') - 1 : words.length - 1;
      words[at] = part === 'verb' ? inflectVerb(words[0]!, form) : pluralOf(words.at(at)!);
      return words.join(' ');
    },
    possibleLemmas(word) {
      const found = lemmas.has(word) ? [word, lemmas.get(word)!] : [word];
      const ending = /(?:'s|ed|ing|s|men)$/.exec(word);
      if (!ending || ending.index < 2) return found;
      const stem = word.slice(0, ending.index);
      if (ending[0] === 'men') return [...found, `${stem}man`];
      found.push(stem);
      if (ending[0] === 's' && stem.endsWith('e')) found.push(stem.slice(0, -1), stem.replace(/ie$/, 'y'));
      if (ending[0] === 'ed' || ending[0] === 'ing') {
        found.push(`${stem}e`);
        if (stem.at(-1) === stem.at(-2) || stem.endsWith('ick')) found.push(stem.slice(0, -1));
        else if (/[iy]$/.test(stem)) found.push(stem.slice(0, -1) + (stem.endsWith('i') ? 'y' : 'ie'));
      }
      return found;
    },
  };
}
