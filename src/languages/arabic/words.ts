import type { Word } from '../../core/language.ts';
import { type Grammar, ROLE } from './grammar.ts';
import { normalForm, stripMarks } from './normal-form.ts';
import { findReadings, type Reading } from './readings.ts';
import type { Thesaurus } from './thesaurus.ts';

/** What is known of a spelling, whatever text it stands in. */
export interface Entry {
  /** The normal form. */
  key: string;
  /** The same without و, and without ال and the clitics before it. */
  stem: string;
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
const STEM_ROLES = ROLE.title | ROLE.institution | ROLE.number | ROLE.venue;

function isPresentVerb(key: string, roles: Grammar['roles']): boolean {
  const isWhole = ((roles.get(key) ?? 0) & ROLE.whole) !== 0;
  return !isWhole && 'يت'.includes(key[0]!) && ((roles.get(key.slice(1)) ?? 0) & ROLE.verb) !== 0;
}

function describe(text: string, { roles, markers, pairs, kinds }: Grammar, thesaurus: Thesaurus): Entry {
  const isArabic = text.length <= LONGEST_WORD && /^[ء-ْٰ]+$/.test(text);
  const key = isArabic ? normalForm(text) : text;
  const ownRoles = roles.get(key);
  const bare = key[0] === 'و' && key.length > 2 && ownRoles === undefined ? key.slice(1) : key;
  const stem = ARTICLE.test(key) ? key.replace(ARTICLE, '') : bare;
  const unprefixed = ownRoles === undefined && /^[بل].../.test(stem) ? stem.slice(1) : stem;
  const entry: Entry = {
    key,
    stem,
    isArabic,
    isDefinite: stem !== bare,
    hasAnd: key === 'و' || (key[0] === 'و' && ownRoles === undefined && !roles.has(key.replace(ENDING, ''))),
    isVowelled: isArabic && /[َ-ِْ].*[َ-ِْ]/.test(text),
    isFuture: false,
    roles:
      ((roles.get(bare) ?? 0) & ~ROLE.verb) | (((roles.get(stem) ?? 0) | (roles.get(unprefixed) ?? 0)) & STEM_ROLES),
    marker: markers.get(key) ?? markers.get(bare) ?? 0,
    pairs: pairs.get(stem) ?? pairs.get(unprefixed),
    kind: kinds.get(key),
    readings: NO_READINGS,
    phrases: undefined,
  };
  if (!isArabic) {
    if (/^\p{N}/u.test(text)) entry.roles = ROLE.number;
    return entry;
  }
  if (isPresentVerb(bare, roles)) entry.roles |= ROLE.verb;
  entry.isFuture = bare[0] === 'س' && isPresentVerb(bare.slice(1), roles);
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
