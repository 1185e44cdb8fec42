import { readDataLines } from '../data-file.ts';
import type { Register } from './row-style.ts';
import { TAGS } from './tags.ts';

export interface WordClasses {
  /** The tags of each listed word. Nouns and verbs are listed by lemma. */
  tags: Map<string, number>;
  /** The members of each named list, joined by slashes as in a condition. */
  lists: Map<string, string>;
  registerOf(phrase: string): Register;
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
  const registers = new Map<string, Register>();
  for (const line of readDataLines('en/registers.txt')) {
    const [register, phrases] = line.split(': ') as [Register, string];
    for (const phrase of phrases.split(', ')) registers.set(phrase, register);
  }
  return { tags, lists, registerOf: (phrase) => registers.get(phrase) ?? 'neutral' };
}
