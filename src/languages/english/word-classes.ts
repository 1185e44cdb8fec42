import { readDataLines } from '../data-file.ts';
import { TAGS } from './tags.ts';

export interface WordClasses {
  /** The tags of each listed word. Nouns and verbs are listed by lemma. */
  tags: Map<string, number>;
  /** The members of each named list, joined by slashes as in a condition. */
  lists: Map<string, string>;
}

export function readWordClasses(): WordClasses {
  const tags = new Map<string, number>();
  const lists = new Map<string, string>();
  for (const line of readDataLines('en/classes.txt')) {
    const [names, members] = line.split(': ') as [string, string];
    const bits = names.split(' ').reduce((sum, name) => sum | (TAGS[name as keyof typeof TAGS] ?? 0), 0);
    if (bits === 0) lists.set(names, members.replaceAll(' ', '/'));
    else for (const word of members.split(' ')) tags.set(word, (tags.get(word) ?? 0) | bits);
  }
  return { tags, lists };
}
