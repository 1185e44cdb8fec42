import { type Group, isVerb, type Member } from './group.ts';
import { type Affixes, inflect, isDefinite, PREFIXES, SUFFIXES } from './inflect.ts';
import { canSpell, normalForm, stripMarks } from './normal-form.ts';
import type { Thesaurus } from './thesaurus.ts';

/** One way to read a written word: as a form of a group's member. */
export interface Reading {
  group: Group;
  member: Member;
  conjunction: string;
  /** More than one where the spelling leaves the form open, as وصلت does between "I" and "she". */
  forms: Affixes[];
  /** The member's further words, in normal form. */
  tail: string[];
  /** The other members in the same form, made on first use. */
  options?: Option[];
}

export interface Option {
  text: string;
  isFormal: boolean;
  /** A user's word that is fit only for methods that take no care. */
  isDoubtful: boolean;
}

function bySpelling(affixes: [spelling: string, affix: string][]): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const [spelling, affix] of affixes) table.set(spelling, [...(table.get(spelling) ?? []), affix]);
  return table;
}

const PREFIX_OF = bySpelling(PREFIXES.map((prefix) => [normalForm(prefix), prefix]));
const SUFFIX_OF = bySpelling([
  ...SUFFIXES.map((suffix): [string, string] => [normalForm(suffix), suffix]),
  // Before a pronoun, ة is written ت.
  ...['ه', 'ها', 'هم', 'ك', 'كم', 'نا', 'ي'].map((pronoun): [string, string] => [`ت${pronoun}`, pronoun]),
]);

/** Bare past tenses that are spelled like their own verbal noun (رفض, تجاهل) or like a participle (لاحق). A fatha exempts one. */
const LIKE_A_NOUN = /^.[^ا][^ىا]ّ?$/;
const LIKE_A_PARTICIPLE = /^(?:ت...+|.ا..)$/;

/** Forms that are more often another word: رفض is a noun too, تقدم another verb, and أفضل an adjective. */
function isHomograph({ group, member }: Reading, { prefix, suffix }: Affixes): boolean {
  if (group.fromUser) return false;
  if (!isVerb(group.wordClass)) {
    if (member.flags.includes('!') && !isDefinite(prefix)) return true;
    // A short word under ك is more often a word of its own: محنك, مسلك.
    if (suffix === 'ك' && member.head.length <= 3) return true;
    return suffix === 'ي' && !member.head.endsWith('ة');
  }
  if (/[أن]$/.test(prefix)) return !member.flags.includes('+');
  const isDoubtful = member.flags.includes('?');
  if (prefix !== '') return isDoubtful && prefix === 'ت';
  // Three letters that end in ت are rather a noun: سبت, عزت.
  if (suffix === 'ت' && /^.[^ا]ّ?ى?ّ?$/.test(member.past!)) return true;
  if (/^[تو]/.test(suffix)) return false;
  if (suffix !== '' && stripMarks(member.past!).length <= 3) return true;
  const isConfirmed = member.tail.length > 0 || group.before !== undefined;
  return isDoubtful || LIKE_A_NOUN.test(member.past!) || (!isConfirmed && LIKE_A_PARTICIPLE.test(member.past!));
}

function readForm(found: Reading[], groups: Group[], written: string, conjunction: string, affixes: Affixes): void {
  for (const group of groups) {
    for (let at = 0; at < group.sources; at++) {
      const member = group.members[at]!;
      const form = inflect(member, affixes, group.wordClass);
      if (form?.length !== written.length || normalForm(form) !== normalForm(written)) continue;
      if (!canSpell(written, form)) continue;
      const reading: Reading = { group, member, conjunction, forms: [affixes], tail: member.tail.map(normalForm) };
      if (isHomograph(reading, affixes)) continue;
      const known = found.find((other) => other.member === member);
      if (!known) found.push(reading);
      else known.forms.push(affixes);
    }
  }
}

function readAfter(found: Reading[], word: string, key: string, conjunction: string, find: Thesaurus, whole: boolean) {
  const written = word.slice(conjunction.length);
  const rest = key.slice(conjunction.length);
  for (let start = 0; start <= (whole ? 0 : 3); start++) {
    // In a term such as للغاية, the clitic has swallowed the alif of the article.
    const lead = start === 1 && rest.startsWith('لل') ? 'ا' : '';
    for (const prefix of PREFIX_OF.get(rest.slice(0, start)) ?? []) {
      for (let end = rest.length; end >= Math.max(start + 1, rest.length - (whole ? 0 : 3)); end--) {
        const suffixes = SUFFIX_OF.get(rest.slice(end));
        const groups = suffixes ? find(lead + rest.slice(start, end)) : [];
        if (groups.length === 0) continue;
        for (const suffix of suffixes!) readForm(found, groups, written, conjunction, { prefix, suffix });
      }
    }
  }
}

/**
 * Every reading of an unvowelled word whose normal form is `key`. Affixes are only guessed here: a reading counts when
 * inflecting the member gives the word back. A `whole` word only looks as if it had affixes.
 */
export function findReadings(word: string, key: string, thesaurus: Thesaurus, whole: boolean): Reading[] {
  const found: Reading[] = [];
  readAfter(found, word, key, '', thesaurus, whole);
  if (found.length === 0 && !whole && /^(?:و..|ف(?:ال|ي|ه|ق|ل|إ|أ)..)/.test(word)) {
    readAfter(found, word, key, word[0]!, thesaurus, false);
  }
  return found;
}

const isFeminine = (member: Member) => /(?:ة|ات)$/.test(member.head);

/** A user's nouns come with no promise of one gender, and a compound takes its article and pronoun further on. */
function agrees({ group, member, forms }: Reading, other: Member): boolean {
  if (!group.fromUser || isVerb(group.wordClass) || group.wordClass === 'phrase') return true;
  const { prefix, suffix } = forms[0]!;
  const isBare = suffix === '' && !isDefinite(prefix);
  if (!isBare && (other.tail.length > 0 || other.head.startsWith('ال'))) return false;
  return isFeminine(other) === isFeminine(member);
}

/** The group's other members in the form of the reading. One whose spelling depends on an open form is left out. */
export function optionsOf(reading: Reading): Option[] {
  const { group, member, conjunction, forms } = reading;
  reading.options ??= group.members.flatMap((other) => {
    if (other === member || other.flags.includes('~') || !agrees(reading, other)) return [];
    const [first, ...rest] = forms.map((affixes) => inflect(other, affixes, group.wordClass));
    if (!first || rest.some((form) => form !== first)) return [];
    const text = [conjunction + first, ...other.tail].join(' ');
    return [{ text, isFormal: other.flags.includes('*'), isDoubtful: group.fromUser && other.flags === '?' }];
  });
  return reading.options;
}
