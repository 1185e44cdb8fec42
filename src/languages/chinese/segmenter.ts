import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { UserLexicon } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import { findTag } from './find-tag.ts';
import { lookupForm } from './script.ts';

export interface Segmenter {
  /** The pieces of a simplified text, whose lengths add up to its own. */
  cut(text: string): string[];
  tag(word: string): string | undefined;
  /** Whether the user's dictionary or synonyms ask for this to be one word. */
  isUsersWord(word: string): boolean;
}

/** Enough to beat any split into parts, without tearing characters from common neighbours. */
const WHOLE_WORD_FREQUENCY = 2000;
const SYNONYM_FREQUENCY = 150;
const ONE_WORD = /^\S+$/;

const require = createRequire(import.meta.url);

/** jieba without its HMM, which glues characters into words that it has never seen, such as 太慢 and 送餐太. */
export function createSegmenter(lexicon: UserLexicon, synonyms: ReadonlyMap<string, unknown>): Segmenter {
  const { Jieba } = require('@node-rs/jieba') as typeof import('@node-rs/jieba');
  // The package's `dict` module would also read 6 MB of keyword weights.
  const dictionary = readFileSync(require.resolve('@node-rs/jieba/dict.txt'));
  const jieba = Jieba.withDict(dictionary);

  const tags = new Map<string, string | undefined>();
  const added: string[] = [];
  const add = (word: string, frequency: number, tag: string | undefined) => {
    if (!ONE_WORD.test(word)) return;
    added.push(`${word} ${Math.min(Math.max(Math.round(frequency) || 0, 0), 1e9)}`);
    tags.set(word, tag ?? tags.get(word));
  };
  for (const word of synonyms.keys()) if (!findTag(dictionary, word)) add(word, SYNONYM_FREQUENCY, undefined);
  for (const line of readDataLines('zh/whole-words.txt')) {
    const [tag, ...words] = line.split(' ');
    for (const word of words) add(word, WHOLE_WORD_FREQUENCY, tag!.slice(1));
  }
  const usersWords = new Set<string>();
  for (const { word, frequency, tag } of lexicon.dictionary) {
    usersWords.add(lookupForm(word));
    add(lookupForm(word), frequency ?? 50 * WHOLE_WORD_FREQUENCY, tag);
  }
  jieba.loadDict(Buffer.from(added.join('\n')));

  return {
    cut: (text) => jieba.cut(text, false),
    tag: (word) => tags.get(word) ?? findTag(dictionary, word) ?? (tags.has(word) ? 'n' : undefined),
    isUsersWord: (word) => usersWords.has(word) || synonyms.has(word),
  };
}
