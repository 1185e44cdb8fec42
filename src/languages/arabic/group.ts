import { ANY_VARIETY, parseVarieties } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { normalForm } from './normal-form.ts';

/** How a group's words inflect, and where they may stand. docs/languages/arabic.md describes each. */
export const WORD_CLASSES = [
  'noun',
  'plural',
  'object',
  'adjective',
  'participle',
  'elative',
  'term',
  'verb',
  'intransitive',
  'action',
  'phrase',
  'opener',
  'closer',
] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

export interface Member {
  /** The word that inflects. For a verb, the present tense, which a user's verbs lack. */
  head: string;
  past?: string | undefined;
  /** The words after it, which do not. */
  tail: string[];
  /** `?` a homograph, `!` only with ال, `+` also in the first person, `~` never written, `*` too formal for dialect. */
  flags: string;
}

/** Words in normal form, and roles that stand for many. */
export interface Neighbours {
  words: Set<string>;
  roles: number;
}

export interface Group {
  wordClass: WordClass;
  varieties: number;
  members: Member[];
  /** So many members, from the first, are looked for. The rest are only written. */
  sources: number;
  fromUser: boolean;
  /** Its wordings are close but not the same, so they are used only when the others have run out. */
  isLoose: boolean;
  /** Neighbours that settle the sense. */
  after?: Neighbours;
  before?: Neighbours;
  unless?: Neighbours;
}

export const isVerb = (wordClass: WordClass) =>
  wordClass === 'verb' || wordClass === 'intransitive' || wordClass === 'action';

function parseMember(text: string): Member {
  const flags = /^[?!+~*]*/.exec(text)![0];
  const [forms, ...tail] = text.slice(flags.length).split(' ');
  const [head, past] = forms!.split('/');
  return { head: head!, past, tail, flags };
}

/** Reads a line such as `a|b>c;after d e`, which stands under a heading such as `@ noun egyptian gulf`. */
export function parseGroup(line: string, heading: string): Group {
  const [, wordClass, ...varieties] = heading.split(' ');
  const [members, ...conditions] = line.split(';');
  const group: Group = {
    wordClass: wordClass as WordClass,
    varieties: parseVarieties(varieties) || ANY_VARIETY,
    members: members!.split(/[|>]/).map(parseMember),
    sources: members!.split('>')[0]!.split('|').length,
    fromUser: false,
    isLoose: varieties.includes('loose'),
  };
  for (const condition of conditions) {
    const [name, ...words] = normalForm(condition).split(' ');
    const roles = words.reduce((mask, word) => mask | (ROLE[word as keyof typeof ROLE] ?? 0), 0);
    group[name as 'after' | 'before' | 'unless'] = { words: new Set(words), roles };
  }
  return group;
}
