import type { Word } from '../../core/language.ts';
import { describe, type Entry } from './entry.ts';
import type { Grammar } from './grammar.ts';
import type { Thesaurus } from './thesaurus.ts';

export interface ArabicWord extends Word {
  entry: Entry;
  /** Only spaces lie between it and the word before. */
  follows: boolean;
}

/** A plain Arabic word, which is quick to match, a link, or else a word of any script with its inner punctuation. */
const WORD =
  /[ء-غف-ي][ء-ْ]*(?:(?![\p{L}\p{M}\p{N}_])|(?=http))|https?:\/\/[!#-~]+|(?!ـ)[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_]|(?<=\p{N})[.,:٫٬](?=\p{N})|(?<=[A-Za-z])['’-](?=[A-Za-z]))*/gu;
const MOST_ENTRIES = 200_000;

function onlySpaces(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (text.charCodeAt(at) !== 32) return false;
  return true;
}

/** Splits texts into words, and looks each spelling up only once. */
export function createWordReader(grammar: Grammar, thesaurus: Thesaurus): (text: string) => ArabicWord[] {
  const entries = new Map<string, Entry>();
  return (text) => {
    if (entries.size > MOST_ENTRIES) entries.clear();
    const words: ArabicWord[] = [];
    let end = -1;
    WORD.lastIndex = 0;
    for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
      const { 0: word, index: start } = match;
      let entry = entries.get(word);
      if (!entry) {
        entry = describe(word, grammar, thesaurus);
        entries.set(word, entry);
      }
      const follows = end >= 0 && onlySpaces(text, end, start);
      end = start + word.length;
      words.push({ text: word, start, end, entry, follows });
    }
    return words;
  };
}
