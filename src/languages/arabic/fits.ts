import { suits, VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { type Group, isVerb, type Neighbours } from './group.ts';
import { isDefinite } from './inflect.ts';
import type { Reading } from './readings.ts';
import { HOLD, has, isAmong, isTag, next, nextOrTag, previous, type Row } from './row.ts';
import type { ArabicWord } from './words.ts';

const LONGEST_SUBJECT = 2;
/** With ه for ة, a shorter noun is too often another word with a pronoun: صوره, قصه. */
const SHORTEST_UNDOTTED = 6;

function isOneOf(word: ArabicWord | undefined, { words, roles }: Neighbours): boolean {
  if (!word) return (roles & ROLE.edge) !== 0;
  // Digits are a number, and a link is as good as the end.
  if (!word.entry.isArabic) return (roles & (word.entry.roles || ROLE.edge)) !== 0;
  return has(word, roles) || isAmong(word.entry, words);
}

/** Whether a plain present tense stands between its subject and its object, as in a headline. */
function followsSubject(row: Row, at: number, { forms, conjunction }: Reading): boolean {
  const [subject, object] = [previous(row, at), nextOrTag(row, at)];
  if (conjunction || forms[0]!.prefix.length > 1 || !subject?.entry.isArabic || !object?.entry.isArabic) return false;
  const isNoun =
    isTag(row, subject) ||
    subject.entry.isDefinite ||
    has(subject, ROLE.place | ROLE.name | ROLE.agent) ||
    subject.entry.kind !== undefined ||
    !previous(row, at - 1);
  return (
    isNoun &&
    !has(subject, ROLE.function | ROLE.time) &&
    !has(object, ROLE.function | ROLE.time) &&
    !object.entry.hasAnd
  );
}

function fitsVerb(row: Row, at: number, reading: Reading): boolean {
  const { group, member, forms, conjunction } = reading;
  if (row.varieties === VARIETY.standard && /^[بهحك]/.test(forms[0]!.prefix)) return false;
  if (!conjunction && has(previous(row, at), ROLE.preposition) && previous(row, at)!.entry.key !== 'من') return false;
  if (group.wordClass === 'action' && !followsSubject(row, at, reading)) return false;
  if (group.wordClass === 'intransitive' || member.tail.length > 0) return true;
  // A preposition may give the verb another sense, and its synonym would not take it.
  const after = next(row, at);
  const hasClitic =
    /^[بل].../.test(after?.entry.key ?? '') && !has(after, ROLE.whole | ROLE.name | ROLE.place | ROLE.time);
  return !has(after, ROLE.governing) && !hasClitic;
}

/** Whether a noun is the second of a construct, or the object of a verb that has its subject. */
function isComplement(row: Row, at: number): boolean {
  const before = previous(row, at);
  if (!before || before.entry.isDefinite) return false;
  if (has(before, ROLE.verb)) return has(previous(row, at - 1), ROLE.definite | ROLE.name | ROLE.place);
  return has(before, ROLE.deed) || (before.text.endsWith('ة') && !has(before, ROLE.gradable) && before.text[0] !== 'م');
}

/** Whether a noun is governed and has no adjective or relative clause, so that nothing shows its gender. */
function standsAlone(row: Row, at: number, { forms, conjunction }: Reading): boolean {
  const { prefix } = forms[0]!;
  const after = nextOrTag(row, at);
  const isGoverned = /^[بل]/.test(prefix) || has(previous(row, at), ROLE.preposition);
  if (!isGoverned && (conjunction || !isComplement(row, at))) return false;
  if (!after?.entry.isArabic || has(after, ROLE.preposition) || after.entry.hasAnd) return true;
  return !isDefinite(prefix) && (after.entry.isDefinite || has(after, ROLE.place | ROLE.name | ROLE.title));
}

function fitsNominal(row: Row, at: number, { group, member, forms }: Reading): boolean {
  const { prefix, suffix } = forms[0]!;
  // Many writers put ه for ة, so a last ه is surely a pronoun only in a text that has ة elsewhere.
  if (row.words[at]!.text.endsWith('ه') && !member.head.endsWith('ه') && !isDefinite(prefix)) {
    const { usesMarbuta } = row;
    const mayBePronoun = () => row.words[at]!.entry.readings.some(({ forms }) => forms[0]!.suffix === 'ه');
    const isShort = suffix === '' && !group.fromUser && (member.head.length < SHORTEST_UNDOTTED || mayBePronoun());
    if (suffix === 'ه' ? !usesMarbuta && !member.head.endsWith('ة') : usesMarbuta || isShort) return false;
  }
  if (!member.flags.includes('?') || group.fromUser || isDefinite(prefix)) return true;
  if (group.wordClass === 'noun' || group.wordClass === 'plural') {
    return prefix !== '' || has(previous(row, at), ROLE.preposition);
  }
  return has(next(row, at), ROLE.intensifier) || (suffix === 'ة' && previous(row, at) !== undefined);
}

/** A verb's subject may lie between it and the word that settles its sense, unless a wording must touch that word. */
function comesBefore(row: Row, last: number, { wordClass, members, before }: Group): boolean {
  const reach = isVerb(wordClass) && members.every(({ tail }) => tail.length === 0) ? LONGEST_SUBJECT : 0;
  for (let at = last; at <= last + reach; at++) {
    const word = nextOrTag(row, at);
    if ((word || at === last) && isOneOf(word, before!)) return true;
    if (!word || has(word, ROLE.function) || word.entry.hasAnd) break;
  }
  return false;
}

/** Whether a reading holds for the words from `first` to `last`, among their neighbours. */
export function fits(row: Row, first: number, last: number, reading: Reading): boolean {
  const { wordClass, varieties, after, before, unless, fromUser } = reading.group;
  if (!suits(varieties, row.varieties)) return false;
  if (first === last && row.holds[first] === HOLD.fixed && !after && !before) return false;
  // A user's verbs are in the past tense, so a known present is another word.
  if (first === last && fromUser && has(row.words[first], ROLE.function | ROLE.verb)) return false;
  const left = previous(row, first);
  const right = nextOrTag(row, last);
  if (after && !isOneOf(reading.conjunction ? undefined : left, after)) return false;
  if (before && !comesBefore(row, last, reading.group)) return false;
  if (unless && (isOneOf(left, unless) || isOneOf(right, unless))) return false;
  if (wordClass === 'opener') return !left?.entry.isArabic || reading.conjunction !== '';
  if (wordClass === 'closer') return !right?.entry.isArabic || right.entry.hasAnd || has(right, ROLE.function);
  if (wordClass === 'object') return standsAlone(row, first, reading) && fitsNominal(row, first, reading);
  return isVerb(wordClass) ? fitsVerb(row, first, reading) : fitsNominal(row, first, reading);
}
