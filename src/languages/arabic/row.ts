import { findVarieties } from './dialects.ts';
import type { Entry } from './entry.ts';
import { ROLE } from './grammar.ts';
import type { ArabicWord } from './words.ts';

/** A text with what the rules need to know of it as a whole. */
export interface Row {
  text: string;
  words: readonly ArabicWord[];
  varieties: number;
  /** Whether the writer puts the dots on ة. */
  usesMarbuta: boolean;
  /** All the roles of its words together. */
  roles: number;
  /** By word: whether it is free, part of a fixed expression, or not to be touched at all. */
  holds: number[];
}

export const HOLD = { free: 0, fixed: 1, frozen: 2 } as const;

const QUOTED = /«[^«»]{1,40}»|“[^“”]{1,40}”|"[^"]{1,40}"|﴿[^﴿﴾]*﴾|\{[^{}]*\}/g;
const SCRIPTURE =
  /(?:قال|يقول|قوله) (?:الله |سبحانه و ?)?تعال[ىي]|قال (?:رسول الله|النب[يى]|الرسول|صل[ىي] الله)|عليه و ?(?:[آا]له و)?سلم ?(?:[:"«(]|قال|يقول|[أا]نه قال)|عن النب[يى]|[ﷺ\u06d6-\u06dd]|﴿[\d٠-٩]+﴾|بسم الله الرحمن|صدق (?:الله|رسول الله)|رواه |سبحان الله وبحمده|الذين (?:[آأا]منوا|كفروا)|لا [إا]له [إا]لا|[إا]ن الله (?:لا |مع |ي|كان|عل[ىي])/;
const LONGEST_TITLE = 4;
const CLAUSE_START = /(?<=(?:^["\s]{0,3}|[:.!|؟] {0,2}"?|@\w{1,30} {1,2})#?)/y;

export const has = (word: ArabicWord | undefined, roles: number) => ((word?.entry.roles ?? 0) & roles) !== 0;

/** The word before or after, unless punctuation lies between. */
export const previous = ({ words }: Row, at: number) => (words[at]!.follows ? words[at - 1] : undefined);
export const next = ({ words }: Row, at: number) => (words[at + 1]?.follows ? words[at + 1] : undefined);

export const isTag = ({ text }: Row, { start }: ArabicWord) => text[start - 1] === '#';

/** The next word, even if it is written as a hashtag, as a word of the sentence often is. */
export function nextOrTag(row: Row, at: number): ArabicWord | undefined {
  const word = row.words[at + 1];
  return word?.follows || (word?.start === row.words[at]!.end + 2 && isTag(row, word)) ? word : undefined;
}

/** Whether one of the few words before a word has a role. */
export function hasBefore({ words }: Row, at: number, roles: number, reach = 4): boolean {
  for (let i = Math.max(0, at - reach); i < at; i++) if (words[i]!.entry.roles & roles) return true;
  return false;
}

/** Whether only punctuation, a mention or nothing comes before a word. */
export function opensClause({ text }: Row, { start }: ArabicWord): boolean {
  CLAUSE_START.lastIndex = start;
  return CLAUSE_START.test(text);
}

/** Whether a word is one of some stems, with or without its clitics and pronoun. */
export function isAmong({ aliases }: Entry, stems: ReadonlySet<string>): boolean {
  for (const alias of aliases) if (stems.has(alias)) return true;
  return false;
}

export function isFree({ holds }: Row, first: number, last: number): boolean {
  for (let at = first; at <= last; at++) if (holds[at] !== HOLD.free) return false;
  return true;
}

function isNamed(row: Row, at: number): boolean {
  const { entry } = row.words[at]!;
  const before = previous(row, at);
  if (!before || entry.roles & ROLE.function) return false;
  if (has(before, ROLE.number)) return true;
  if (has(before, ROLE.institution) && !before.entry.isDefinite) return true;
  // A present-tense verb after a name is what the person does.
  if (has(before, ROLE.title | ROLE.name))
    return !/^و|^س?[يت]/.test(entry.key) && (has(before, ROLE.name) || !entry.isDefinite);
  // A surname, such as الجوهري, after a first name that no list has.
  if (
    /^ال.{3,}[يى]$/.test(row.words[at]!.text) &&
    !before.entry.isDefinite &&
    has(previous(row, at - 1), ROLE.title | ROLE.name)
  )
    return true;
  // The rest of a name such as حزب الحرية والعدالة.
  const head = previous(row, at - 1);
  return entry.isDefinite && before.entry.isDefinite && has(head, ROLE.institution) && !head!.entry.isDefinite;
}

/** يا رب, or رب before a plea. */
function callsOnGod(words: readonly ArabicWord[], at: number): boolean {
  if (!/^رب(?:ي|نا)?$/.test(words[at]!.entry.stem)) return false;
  return (
    words[at - 1]?.entry.key === 'يا' ||
    /^(?:ا[^ل]..|لا$|اني$|اننا$|هب$|زدني$|تقبل$)/.test(words[at + 1]?.entry.key ?? '')
  );
}

function freezeQuotations({ text, words, holds }: Row): void {
  let at = 0;
  QUOTED.lastIndex = 0;
  for (let match = QUOTED.exec(text); match; match = QUOTED.exec(text)) {
    while (at < words.length && words[at]!.start < match.index) at++;
    const first = at;
    while (at < words.length && words[at]!.start < QUOTED.lastIndex) at++;
    const isTitle = at - first <= LONGEST_TITLE && at - first < words.length;
    if (isTitle || '﴿{'.includes(match[0][0]!)) holds.fill(HOLD.frozen, first, at);
  }
}

/** Finds a text's variety and the words that must stay: names, titles, counted nouns, scripture and prayers. */
export function readRow(text: string, words: readonly ArabicWord[]): Row {
  const holds: number[] = new Array(words.length).fill(HOLD.free);
  const row: Row = { text, words, varieties: 0, usesMarbuta: text.includes('ة'), roles: 0, holds };
  const markers: number[] = [];
  let vowelled = 0;
  let praying = false;
  for (let at = 0; at < words.length; at++) {
    const { entry, start, end, follows } = words[at]!;
    // Hashtags are often piled on with no regard to what the text says.
    if (text[start - 1] !== '#') {
      row.roles |= entry.roles;
      if (entry.marker) markers.push(entry.marker);
    }
    if (entry.isVowelled) vowelled++;
    if (praying && !follows && /[.\n]/.test(text.slice(words[at - 1]!.end, start))) praying = false;
    if (entry.roles & ROLE.sacred || (entry.stem.startsWith('رب') && callsOnGod(words, at))) praying = true;
    const isTagOrCutOff = text[start - 1] === '#' || text[start - 1] === '@' || text[end] === '…';
    if (praying || isTagOrCutOff || !entry.isArabic || entry.isVowelled || isNamed(row, at)) holds[at] = HOLD.frozen;
    const pairs = follows ? words[at - 1]!.entry.pairs : undefined;
    if (pairs && isAmong(entry, pairs)) {
      holds[at] ||= HOLD.fixed;
      holds[at - 1] ||= HOLD.fixed;
    }
  }
  row.varieties = findVarieties(markers);
  if ((vowelled > 1 && vowelled * 5 > words.length) || SCRIPTURE.test(text)) holds.fill(HOLD.frozen);
  else freezeQuotations(row);
  return row;
}
