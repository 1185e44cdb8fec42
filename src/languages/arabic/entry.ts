import { type Grammar, ROLE } from './grammar.ts';
import { isVerb } from './group.ts';
import { normalForm, stripMarks } from './normal-form.ts';
import { findReadings, type Reading } from './readings.ts';
import { baseOf, isFuture, markerByShape, rolesByShape } from './shapes.ts';
import type { Thesaurus } from './thesaurus.ts';

/** What is known of a spelling, whatever text it stands in. */
export interface Entry {
  /** The normal form. */
  key: string;
  /** The same without و, and without ال and the clitics before it. */
  stem: string;
  /** The forms by which a list may name it: with and without what seem to be its clitics and pronoun. */
  aliases: string[];
  isArabic: boolean;
  isDefinite: boolean;
  /** It starts with و, and is no known word that has one of its own. */
  hasAnd: boolean;
  /** Vowel marks that everyday writing leaves out, as scripture and verse do not. */
  isVowelled: boolean;
  /** A known present tense under س. */
  isFuture: boolean;
  /** Surely a past tense, in the singular. */
  isPast: boolean;
  roles: number;
  /** The dialects that it gives away. */
  marker: number;
  /** The stems that make a fixed expression when they follow. */
  pairs: ReadonlySet<string> | undefined;
  /** For a well-known name, the word for what it is. */
  kind: string | undefined;
  /** For a country, its adjective, and for that adjective, the country. */
  country: string | undefined;
  /** Readings that need no particular next word, and the others by that word. */
  readings: Reading[];
  phrases: Map<string, Reading[]> | undefined;
}

const ARTICLE = /^[وف]?(?:[بك]?ال|لل)(?=..)/;
const ENDING = /(?<=...)(?:يه|ات|ين|ون|[هاي])$/;
const LONGEST_WORD = 20;
const NO_READINGS: Reading[] = [];
/** Roles that a word keeps under any clitic. The others belong to one exact form. */
const STEM_ROLES = ROLE.title | ROLE.institution | ROLE.number | ROLE.venue | ROLE.site | ROLE.deed | ROLE.agent;

/** With وا it may be a command, and with نا "let us". */
const isPast = ({ group, forms }: Reading) =>
  isVerb(group.wordClass) && forms.every(({ prefix, suffix }) => !prefix && /^(?:تُ?)?$/.test(suffix));

export function describe(
  text: string,
  { roles, markers, pairs, kinds, countries }: Grammar,
  thesaurus: Thesaurus,
): Entry {
  const isArabic = text.length <= LONGEST_WORD && /^[ء-ْٰ]+$/.test(text);
  const key = isArabic ? normalForm(text) : text;
  const ownRoles = roles.get(key);
  const bare = key[0] === 'و' && key.length > 2 && ownRoles === undefined ? key.slice(1) : key;
  const stem = ARTICLE.test(key) ? key.replace(ARTICLE, '') : bare;
  const unprefixed = ownRoles === undefined && /^[بل].../.test(stem) ? stem.slice(1) : stem;
  const base = isArabic && stem === bare && ownRoles === undefined && !text.endsWith('ة') ? baseOf(stem) : stem;
  const aliases = [stem, key, base, 'بل'.includes(stem[0]!) ? stem.slice(1) : stem];
  const entry: Entry = {
    key,
    stem,
    aliases: aliases.filter((alias, at) => aliases.indexOf(alias) === at),
    isArabic,
    isDefinite: stem !== bare,
    hasAnd: key === 'و' || (key[0] === 'و' && ownRoles === undefined && !roles.has(key.replace(ENDING, ''))),
    isVowelled: isArabic && /[َ-ِْ].*[َ-ِْ]/.test(text),
    isFuture: false,
    isPast: false,
    roles:
      ((roles.get(bare) ?? 0) & ~(ROLE.verb | ROLE.plural)) |
      (((roles.get(stem) ?? 0) | (roles.get(unprefixed) ?? 0)) & STEM_ROLES),
    marker:
      markers.get(key) ?? markers.get(bare) ?? (isArabic && ownRoles === undefined ? markerByShape(roles, bare) : 0),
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
  entry.roles |= rolesByShape(roles, bare, stem, base);
  entry.isFuture = isFuture(roles, bare);
  const whole = ((ownRoles ?? 0) & (ROLE.whole | ROLE.name | ROLE.place | ROLE.function)) !== 0;
  for (const reading of findReadings(stripMarks(text), key, thesaurus, whole)) {
    entry.isPast ||= isPast(reading) && !/^(?:ت|.ا..$)/.test(stem);
    const next = reading.tail[0];
    if (next === undefined || next.length === 1 || next === 'ان') entry.readings = [...entry.readings, reading];
    else {
      entry.phrases ??= new Map();
      entry.phrases.set(next, [...(entry.phrases.get(next) ?? []), reading]);
    }
  }
  return entry;
}
