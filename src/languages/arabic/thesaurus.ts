import type { SynonymGroup, UserLexicon } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import { ANY_VARIETY } from './dialects.ts';
import { type Group, isVerb, type Member, parseGroup, type WordClass } from './group.ts';
import { normalForm, stripMarks } from './normal-form.ts';

export const GROUP_FILES = ['phrases', 'nouns', 'adjectives', 'verbs', 'dialects'].map((name) => `ar/${name}.txt`);

/** The groups that may hold a word with this stem, in normal form. The user's come first. */
export type Thesaurus = (stem: string) => Group[];

/** Endings change or swallow a stem's last weak letters, so the index leaves them out. */
function skeleton(stem: string): string {
  let end = stem.length;
  while (end > 1 && 'اويه'.includes(stem[end - 1]!)) end--;
  return stem.slice(0, end);
}

/** Files groups by number, and makes each one only when a text needs it. */
function createIndex(makeGroup: (id: number) => Group) {
  const ids = new Map<string, number[]>();
  const groups = new Map<number, Group>();
  const groupOf = (id: number) => groups.get(id) ?? groups.set(id, makeGroup(id)).get(id)!;
  return {
    add(stem: string, id: number) {
      const key = skeleton(stem);
      const known = ids.get(key);
      if (!known) ids.set(key, [id]);
      else if (known.at(-1) !== id) known.push(id);
    },
    find: (stem: string) => ids.get(skeleton(stem))?.map(groupOf) ?? [],
  };
}

function indexBuiltIn(): Thesaurus {
  const lines = GROUP_FILES.flatMap(readDataLines);
  const headings: string[] = [];
  const index = createIndex((id) => parseGroup(lines[id]!, headings[id]!));
  // One pass over the whole text leaves just the heads that are looked for, far sooner than parsing each line.
  const heads = normalForm(lines.join('\n').replace(/[>;].*| [^|\n]*|[?!+~*]/g, '')).split('\n');
  let heading = '';
  let verbs = false;
  for (let id = 0; id < lines.length; id++) {
    if (heads[id] === '@') [heading, verbs] = [lines[id]!, isVerb(lines[id]!.split(' ')[1] as WordClass)];
    headings.push(heading);
    if (heads[id] === '@') continue;
    for (const head of heads[id]!.split('|')) {
      if (verbs) for (const stem of head.slice(1).split('/')) index.add(stem, id);
      else index.add(head, id);
    }
  }
  return index.find;
}

const ARABIC_LEMMA = /^[ء-ْ][ء-ْٰ ]*$/;
const USER_CLASSES: Record<string, WordClass> = { adjective: 'adjective', verb: 'intransitive', adverb: 'phrase' };

/** `senses` counts the groups that hold a lemma. */
function userGroup({ words, partOfSpeech }: SynonymGroup, senses: (lemma: string) => number): Group {
  const lemmas = words.filter((word) => ARABIC_LEMMA.test(word));
  const members = lemmas.map((lemma): Member => {
    const [head, ...tail] = stripMarks(lemma).trim().split(/ +/) as [string, ...string[]];
    // A dictionary gives a verb in the past tense, and a last shadda shows that it conjugates as a doubled verb.
    const past = head + (/^\S*ّ[ً-ِ]?(?: |$)/.test(lemma) ? 'ّ' : '');
    // Only a wordnet gives parts of speech. Its words of several senses mislead, and its phrases are often glosses.
    const flags = partOfSpeech && (senses(lemma) > 1 || tail.length > 0) ? '?' : '';
    return partOfSpeech === 'verb' ? { head: '', past, tail, flags } : { head, tail, flags };
  });
  const wordClass = USER_CLASSES[partOfSpeech ?? ''] ?? 'noun';
  return { wordClass, varieties: ANY_VARIETY, members, sources: members.length, fromUser: true, isLoose: false };
}

function indexUsers(synonyms: readonly SynonymGroup[]): Thesaurus {
  const senses = new Map<string, number>();
  const index = createIndex((id) => userGroup(synonyms[id]!, (lemma) => senses.get(normalForm(lemma))!));
  synonyms.forEach(({ words }, id) => {
    for (const lemma of new Set(words.filter((word) => ARABIC_LEMMA.test(word)).map(normalForm))) {
      index.add(lemma.split(' ', 1)[0]!, id);
      senses.set(lemma, (senses.get(lemma) ?? 0) + 1);
    }
  });
  return index.find;
}

export function createThesaurus({ synonyms, builtInSynonyms }: UserLexicon): Thesaurus {
  const users = indexUsers(synonyms);
  if (!builtInSynonyms) return users;
  const builtIn = indexBuiltIn();
  return synonyms.length === 0 ? builtIn : (stem) => [...users(stem), ...builtIn(stem)];
}
