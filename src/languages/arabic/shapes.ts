import { VARIETY } from './dialects.ts';
import { type Grammar, ROLE } from './grammar.ts';
import { NEGATORS } from './patterns.ts';

type Roles = Grammar['roles'];

/** Roles that a word keeps in any person. */
const ROOT_ROLES = ROLE.li | ROLE.bi | ROLE.fi;
const PRONOUN = /(?:ها|هم|كم|نا|[هكا]|(?<=ت)ي)$/;
const PERSON = /^[سب]?[يتنا](?=..)|(?<=...)(?:وا|ون|ين|[ته])$/g;
const AFTER_VERB = /(?<=..)(?:ون|وا?|ها|هم|كم|نا|ني|[هك])$/;
const SOUND_PLURAL = /.{3}(?:ات|ون|يين)$|^م.{3,}ين$/;
const SHORTEST_BASE = 3;

const { egyptian, levantine, maghrebi } = VARIETY;
/** The marks of tense that only some dialects put before a verb's stem. */
const TENSE_MARK = /^(?:بي|بن|ها?[يتن]|ح[يتن]|كا?[يت])(?=...)/;
const MARKED_BY: Record<string, number> = { ب: egyptian | levantine, ه: egyptian, ح: egyptian, ك: maghrebi };

const rolesOf = (roles: Roles, key: string) => roles.get(key) ?? 0;
const isVerbStem = (roles: Roles, stem: string) =>
  ((rolesOf(roles, stem) | rolesOf(roles, stem.replace(AFTER_VERB, ''))) & ROLE.verb) !== 0;
const isWrappedNegative = (key: string) => key.length > 4 && key.endsWith('ش') && key.search(NEGATORS) === 0;

/** A stem without what seems to be a pronoun or the accusative ا. */
export function baseOf(stem: string): string {
  const base = stem.replace(PRONOUN, '');
  if (base === stem || base.length < SHORTEST_BASE) return stem;
  return base.length > SHORTEST_BASE && base.endsWith('ت') && !/[^ي]ات$/.test(base) ? `${base.slice(0, -1)}ه` : base;
}

/** What a word's shape adds to the roles that are listed for it. `bare` is the word without و. */
export function rolesByShape(roles: Roles, bare: string, stem: string, base: string): number {
  const rooted = (rolesOf(roles, stem) | rolesOf(roles, base) | rolesOf(roles, stem.replace(PERSON, ''))) & ROOT_ROLES;
  if (stem !== bare) {
    return rooted | ROLE.definite | (SOUND_PLURAL.test(stem) ? ROLE.plural : rolesOf(roles, stem) & ROLE.plural);
  }
  if (isWrappedNegative(bare)) return rooted | ROLE.negator;
  const [first, own] = [bare[0]!, rolesOf(roles, bare)];
  if ('يت'.includes(first) && !(own & ROLE.whole)) return rooted | (rolesOf(roles, bare.slice(1)) & ROLE.verb);
  // A place under ب or ف, as in بمصر.
  return 'بف'.includes(first) && !own && rolesOf(roles, bare.slice(1)) & ROLE.place ? rooted | ROLE.site : rooted;
}

/** A known present tense under س. */
export function isFuture(roles: Roles, bare: string): boolean {
  return bare[0] === 'س' && /^س(?:[يت]|[نا].)../.test(bare) && !roles.has(bare) && isVerbStem(roles, bare.slice(2));
}

/** The dialects that an unlisted word gives away. */
export function markerByShape(roles: Roles, bare: string): number {
  if (isWrappedNegative(bare)) return egyptian | maghrebi;
  if (/^بي(?:.{3,}وا$|ت(?!هم|كم|زا|نا).{3,})/.test(bare)) return MARKED_BY.ب!;
  const varieties = MARKED_BY[bare[0]!];
  const mark = varieties && TENSE_MARK.exec(bare)?.[0];
  return mark && isVerbStem(roles, bare.slice(mark.length)) ? varieties : 0;
}
