import type { Word } from '../../core/language.ts';
import { VARIETY } from './dialects.ts';
import { type Grammar, ROLE } from './grammar.ts';
import { normalForm, stripMarks } from './normal-form.ts';
import { NEGATORS } from './patterns.ts';
import { findReadings, type Reading } from './readings.ts';
import type { Thesaurus } from './thesaurus.ts';

/** What is known of a spelling, whatever text it stands in. */
export interface Entry {
  /** The normal form. */
  key: string;
  /** The same without و, and without ال and the clitics before it. */
  stem: string;
  /** The stem without a pronoun or the accusative ا, where it seems to have one. */
  base: string;
  isArabic: boolean;
  isDefinite: boolean;
  /** It starts with و, and is no known word that has one of its own. */
  hasAnd: boolean;
  /** Vowel marks that everyday writing leaves out, as scripture and verse do not. */
  isVowelled: boolean;
  /** A known present tense under س. */
  isFuture: boolean;
  roles: number;
  /** The dialects that it gives away. */
  marker: number;
  /** The stems that make a fixed expression when they follow. */
  pairs: string[] | undefined;
  /** For a well-known name, the word for what it is. */
  kind: string | undefined;
  /** For a country, its adjective, and for that adjective, the country. */
  country: string | undefined;
  /** Readings that need no particular next word, and the others by that word. */
  readings: Reading[];
  phrases: Map<string, Reading[]> | undefined;
}

export interface ArabicWord extends Word {
  entry: Entry;
  /** Only spaces lie between it and the word before. */
  follows: boolean;
}

/** A plain Arabic word, which is quick to match, a link, or else a word of any script with its inner punctuation. */
const WORD =
  /[ء-غف-ي][ء-ْ]*(?:(?![\p{L}\p{M}\p{N}_])|(?=http))|https?:\/\/[!#-~]+|(?!ـ)[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_]|(?<=\p{N})[.,:٫٬](?=\p{N})|(?<=[A-Za-z])['’-](?=[A-Za-z]))*/gu;
const ARTICLE = /^[وف]?(?:[بك]?ال|لل)(?=..)/;
const ENDING = /(?<=...)(?:يه|ات|ين|ون|[هاي])$/;
const MOST_ENTRIES = 200_000;
const LONGEST_WORD = 20;
const NO_READINGS: Reading[] = [];
/** Roles that a word keeps under any clitic. The others belong to one exact form. */
const STEM_ROLES = ROLE.title | ROLE.institution | ROLE.number | ROLE.venue | ROLE.site | ROLE.deed | ROLE.agent;
/** Roles that a word keeps in any person too. */
const ROOT_ROLES = ROLE.li | ROLE.bi | ROLE.fi;
const PRONOUN = /(?<=...)(?:ها|هم|كم|نا|[هكا]|(?<=ت)ي)$/;
const PERSON = /^[سب]?[يتنا](?=..)|(?<=...)(?:وا|ون|ين|[ته])$/g;
const SOUND_PLURAL = /.{3}(?:ات|ون)$|.{3}يين$|^م.{3,}ين$/;

function baseOf(text: string, stem: string): string {
  const base = text.endsWith('ة') ? stem : stem.replace(PRONOUN, '');
  return base !== stem && base.length > 3 && base.endsWith('ت') && !/[^ي]ات$/.test(base)
    ? `${base.slice(0, -1)}ه`
    : base;
}

/** What only the lists of roots and a word's shape can say of it. */
function derivedRoles({ stem, base, isDefinite }: Entry, roles: Grammar['roles']): number {
  const rooted = (roles.get(stem) ?? 0) | (roles.get(base) ?? 0) | (roles.get(stem.replace(PERSON, '')) ?? 0);
  if (!isDefinite) return rooted & ROOT_ROLES;
  const plural = SOUND_PLURAL.test(stem) ? ROLE.plural : (roles.get(stem) ?? 0) & ROLE.plural;
  return (rooted & ROOT_ROLES) | ROLE.definite | plural;
}

function isPresentVerb(key: string, roles: Grammar['roles']): boolean {
  const isWhole = ((roles.get(key) ?? 0) & ROLE.whole) !== 0;
  return !isWhole && 'يت'.includes(key[0]!) && ((roles.get(key.slice(1)) ?? 0) & ROLE.verb) !== 0;
}

function isFuture(key: string, roles: Grammar['roles']): boolean {
  if (!/^س[يتنا].../.test(key) || roles.has(key)) return false;
  const stems = [key.slice(2), key.slice(2).replace(/(?<=..)(?:ون|ها|هم|كم|نا|[هك])$/, '')];
  return stems.some((stem) => (roles.get(stem) ?? 0) & ROLE.verb);
}

const { egyptian, levantine, maghrebi } = VARIETY;
/** The dialects' marks of tense, before a verb's stem. */
const TENSE_MARKS: [mark: RegExp, varieties: number][] = [
  [/^(?:بي|بن(?=...))/, egyptian | levantine],
  [/^(?:ها?[يتن]|ح[يتن](?=...))/, egyptian],
  [/^كا?[يت](?=...)/, maghrebi],
];

/** The dialects that an unlisted word gives away by its shape. */
function markerOf(key: string, roles: Grammar['roles']): number {
  if (key.length > 4 && key[0] === 'م' && key.endsWith('ش') && key.search(NEGATORS) === 0) return egyptian | maghrebi;
  for (const [mark, varieties] of TENSE_MARKS) {
    const stem = key.replace(mark, '');
    if (stem === key || stem.length < 3) continue;
    if (((roles.get(stem) ?? 0) | (roles.get(stem.replace(/(?<=...)(?:وا?|ها|هم|نا|ك|ني)$/, '')) ?? 0)) & ROLE.verb)
      return varieties;
  }
  return 0;
}

function describe(text: string, { roles, markers, pairs, kinds, countries }: Grammar, thesaurus: Thesaurus): Entry {
  const isArabic = text.length <= LONGEST_WORD && /^[ء-ْٰ]+$/.test(text);
  const key = isArabic ? normalForm(text) : text;
  const ownRoles = roles.get(key);
  const bare = key[0] === 'و' && key.length > 2 && ownRoles === undefined ? key.slice(1) : key;
  const stem = ARTICLE.test(key) ? key.replace(ARTICLE, '') : bare;
  const unprefixed = ownRoles === undefined && /^[بل].../.test(stem) ? stem.slice(1) : stem;
  const entry: Entry = {
    key,
    stem,
    base: stem === bare && ownRoles === undefined ? baseOf(text, stem) : stem,
    isArabic,
    isDefinite: stem !== bare,
    hasAnd: key === 'و' || (key[0] === 'و' && ownRoles === undefined && !roles.has(key.replace(ENDING, ''))),
    isVowelled: isArabic && /[َ-ِْ].*[َ-ِْ]/.test(text),
    isFuture: false,
    roles:
      ((roles.get(bare) ?? 0) & ~(ROLE.verb | ROLE.plural)) |
      (((roles.get(stem) ?? 0) | (roles.get(unprefixed) ?? 0)) & STEM_ROLES),
    marker: markers.get(key) ?? markers.get(bare) ?? (isArabic && ownRoles === undefined ? markerOf(bare, roles) : 0),
    pairs: pairs.get(stem) ?? pairs.get(unprefixed),
    kind: kinds.get(key),
    country: countries.get(key) ?? (stem === bare ? undefined : countries.get(key.replace(/يه$/, 'ي'))),
    readings: NO_READINGS,
    phrases: undefined,
  };
  if (!isArabic) {
    if (/^\p{N}/u.test(text)) entry.roles = ROLE.number;
    return entry;
  }
  if (isPresentVerb(bare, roles)) entry.roles |= ROLE.verb;
  entry.roles |= derivedRoles(entry, roles);
  // A place under ب or ف, as in بمصر.
  if (ownRoles === undefined && /^[بف]../.test(key) && (roles.get(key.slice(1)) ?? 0) & ROLE.place)
    entry.roles |= ROLE.site;
  entry.isFuture = isFuture(bare, roles);
  const whole = ((ownRoles ?? 0) & (ROLE.whole | ROLE.name | ROLE.place | ROLE.function)) !== 0;
  for (const reading of findReadings(stripMarks(text), key, thesaurus, whole)) {
    const next = reading.tail[0];
    if (next === undefined || next.length === 1 || next === 'ان') entry.readings = [...entry.readings, reading];
    else {
      entry.phrases ??= new Map();
      entry.phrases.set(next, [...(entry.phrases.get(next) ?? []), reading]);
    }
  }
  return entry;
}

function onlySpaces(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (text.charCodeAt(at) !== 32) return false;
  return true;
}

/** Splits texts into words, and looks each spelling up only once. */
export function createWordReader(grammar: Grammar, thesaurus: Thesaurus): (text: string) => ArabicWord[] {
  const entries = new Map<string, Entry>();
  return (text) => {
    if (entries.size > MOST_ENTRIES) entries.clear();
    const words: ArabicWord[] = [];
    let end = -1;
    WORD.lastIndex = 0;
    for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
      const { 0: word, index: start } = match;
      let entry = entries.get(word);
      if (!entry) {
        entry = describe(word, grammar, thesaurus);
        entries.set(word, entry);
      }
      const follows = end >= 0 && onlySpaces(text, end, start);
      end = start + word.length;
      words.push({ text: word, start, end, entry, follows });
    }
    return words;
  };
}
