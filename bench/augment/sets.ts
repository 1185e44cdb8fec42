import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, shuffle } from '../../src/core/random.ts';

/** Each is a folder with train.jsonl and test.jsonl, of `{"text", "label"}`. */
export const SETS = {
  en: ['sst2', 'subj', 'trec', 'banking77'],
  zh: ['waimai', 'thucnews_titles'],
  ar: ['astd', 'arsarcasm'],
};
export type Language = keyof typeof SETS;
export type Row = { text: string; label: string };

export function trainingRows(data: string, set: string): Row[] {
  const lines = readFileSync(join(data, set, 'train.jsonl'), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A language's training rows, shuffled. Where they run out they come again with a number, so that none repeats. */
export function mixedRows(data: string, language: Language, count: number): Row[] {
  const all = SETS[language].flatMap((set) => trainingRows(data, set));
  const rows = shuffle(all, createRandom(1));
  return Array.from({ length: count }, (_, at) => {
    const { text, label } = rows[at % rows.length]!;
    const round = Math.floor(at / rows.length);
    return { text: round === 0 ? text : `${text} (${round})`, label };
  });
}
