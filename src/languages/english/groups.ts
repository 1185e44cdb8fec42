import type { SynonymGroup } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import { toAmerican } from './spelling.ts';
import { TAGS } from './tags.ts';

/** What the groups under one heading share. */
export interface Section {
  /** `noun` and `verb` are inflected, and `fixed` is never taken apart. */
  part: string;
  confidence: number;
  condition: string;
  isUsers: boolean;
}

/** Phrases that stand for each other. */
export interface Group {
  section: Section;
  sources: string[];
  targets: string[];
  condition: string;
}

export interface GroupIndex {
  /** The groups in which some phrase that may be replaced begins with this word. */
  startingWith(word: string): Group[];
  /** The parts of speech in which a word has synonyms, as tags. */
  tagsOf(word: string): number;
}

export const RULE_FILES = [
  'fixed',
  'grammar',
  'requests',
  'questions',
  'frames',
  'phrases',
  'everyday',
  'news',
  'adverbs',
  'adjectives',
  'nouns',
  'verbs',
];

const PART_TAGS: Record<string, number> = { noun: TAGS.NOUN, mass: TAGS.NOUN, verb: TAGS.VERB, adjective: TAGS.ADJ };

/** `a, b > c | condition`: a and b stand for each other and c for both. With `>>`, only c is ever written. */
export function parseGroup(line: string, section: Section): Group {
  const [phrases, condition = ''] = line.split(' | ') as [string, string?];
  const [left, arrow, right] = phrases.split(/ (>>?) /) as [string, string?, string?];
  const sources = left.split(', ');
  const others = right?.split(', ') ?? [];
  return { section, sources, targets: arrow === '>>' ? others : [...sources, ...others], condition };
}

/** Calls `visit` with each group's line in a file, and the heading that it stands under. */
export function readRuleFile(name: string, visit: (line: string, section: Section) => void): void {
  let section: Section;
  for (const line of readDataLines(`en/${name}.txt`)) {
    if (line[0] === '@') {
      const [heading, condition = ''] = line.split(' | ') as [string, string?];
      const [, part, confidence] = heading.split(' ');
      section = { part: part!, confidence: Number(confidence), condition, isUsers: false };
    } else visit(line, section!);
  }
}

function addTo(index: Map<string, number[]>, key: string, id: number): void {
  const ids = index.get(key);
  if (!ids) index.set(key, [id]);
  else if (ids[ids.length - 1] !== id) ids.push(id);
}

/** Indexes lines by first words alone, and parses a line only when a text has one of them. */
export function indexBuiltInGroups(files: readonly string[]): GroupIndex {
  const lines: string[] = [];
  const sections: Section[] = [];
  const parsed: Group[] = [];
  const index = new Map<string, number[]>();
  const firstWord = /([^ ,:]+)[^,>|]*(?:, |.*)/y;
  const add = (line: string, section: Section) => {
    firstWord.lastIndex = 0;
    while (firstWord.lastIndex < line.length) addTo(index, firstWord.exec(line)![1]!, lines.length);
    lines.push(line);
    sections.push(section);
  };
  for (const file of files) {
    // A line of fixed expressions is a mere list.
    readRuleFile(file, (line, section) => {
      if (section.part !== 'fixed') add(line, section);
      else for (const expression of line.split(', ')) add(expression, section);
    });
  }
  const groupOf = (id: number) => (parsed[id] ??= parseGroup(lines[id]!, sections[id]!));
  return {
    startingWith: (word) => index.get(word)?.map(groupOf) ?? [],
    tagsOf(word) {
      let tags = 0;
      for (const id of index.get(word) ?? []) {
        const tag = PART_TAGS[sections[id]!.part] ?? 0;
        if (tag & ~tags && (tag === TAGS.VERB || groupOf(id).sources.includes(word))) tags |= tag;
      }
      return tags;
    },
  };
}

const usersSection = (part: string, condition: string): Section => ({ part, confidence: 1, condition, isUsers: true });

/** A user's group holds wherever the sentence does not show another part of speech. */
const USERS_SECTIONS = {
  noun: [usersSection('noun', '[!VERB/ADJ]')],
  verb: [usersSection('verb', '[!NOUN/ADJ]')],
  adjective: [usersSection('adjective', '[!VERB]')],
  adverb: [usersSection('phrase', '')],
  unknown: [usersSection('phrase', ''), usersSection('noun', '[NOUN+S]'), usersSection('verb', '[VERB] & [!BASE]')],
};
const LATIN_PHRASE = /^[\p{Script=Latin}\d][\p{Script=Latin}\d '’.-]*$/u;

export function indexUsersGroups(groups: readonly SynonymGroup[]): GroupIndex['startingWith'] {
  const index = new Map<string, number[]>();
  groups.forEach(({ words }, id) => {
    for (const word of words) {
      if (word.charCodeAt(0) < 0x250)
        addTo(index, toAmerican(word.toLowerCase().replace('’', "'").split(' ', 1)[0]!), id);
    }
  });
  return (word) =>
    (index.get(word) ?? []).flatMap((id) => {
      const { words, partOfSpeech } = groups[id]!;
      const targets = words.filter((phrase) => LATIN_PHRASE.test(phrase)).map((phrase) => phrase.replace('’', "'"));
      const sources = targets.map((phrase) => toAmerican(phrase.toLowerCase()));
      return USERS_SECTIONS[partOfSpeech ?? 'unknown'].map((section) => ({ section, sources, targets, condition: '' }));
    });
}
