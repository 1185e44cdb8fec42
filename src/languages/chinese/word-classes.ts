import { readDataLines } from '../data-file.ts';

/** The classes of data/zh/classes.txt, one bit each. */
export interface WordClasses {
  bit(name: string): number;
  of(word: string, tag: string | undefined): number;
}

/** A word that is listed under one of these loses the classes of jieba's tag, which is often wrong. */
const PARTS_OF_SPEECH = ['noun', 'verb', 'adj', 'adv'];

/** `@one` is any word of one character. `@stray` is one that no class lists: most often a piece of an unknown name. */
const ONE = 1;
const STRAY = 2;

export function readWordClasses(): WordClasses {
  const bits = new Map([
    ['one', ONE],
    ['stray', STRAY],
  ]);
  const members = new Map<string, number>();
  for (const line of readDataLines('zh/classes.txt')) {
    const [head, ...words] = line.split(' ');
    const name = head!.slice(1);
    if (!bits.has(name)) bits.set(name, 1 << bits.size);
    const bit = bits.get(name)!;
    for (const word of words) members.set(word, (members.get(word) ?? 0) | bit);
  }
  if (bits.size > 32) throw new Error('data/zh/classes.txt may define at most 30 classes');

  const bit = (name: string): number => {
    const found = bits.get(name);
    if (found === undefined) throw new Error(`data/zh/classes.txt has no class @${name}`);
    return found;
  };
  const overriding = PARTS_OF_SPEECH.reduce((mask, name) => mask | bit(name), 0);
  return {
    bit,
    of(word, tag) {
      const listed = members.get(word) ?? 0;
      const tagged = listed & overriding ? 0 : (members.get(`:${tag}`) ?? 0);
      const lone = word.length === 1 && tag !== 'digit' && tag !== 'eng';
      return listed | tagged | (lone ? ONE : 0) | (lone && !listed ? STRAY : 0);
    },
  };
}
