import { createPairTable } from './pair-table.ts';
import { tokenize } from './tokenize.ts';

/**
 * The terms (tokens, and pairs of neighbouring tokens) of every text seen so far. It holds no statistics, so folds can
 * share it without learning anything about each other.
 */
export interface TermStore {
  /** The text's document number. Texts with the same tokens get the same number. */
  add(text: string): number;
  /** Document `d` has the entries from `starts[d]` to `starts[d + 1]`, in the order of their first occurrence. */
  readonly starts: readonly number[];
  terms: Int32Array;
  counts: Int32Array;
  /** Terms are numbered from 0 to this. */
  termCount: number;
}

function withRoom(values: Int32Array, length: number): Int32Array {
  if (length <= values.length) return values;
  const larger = new Int32Array(length * 2);
  larger.set(values);
  return larger;
}

export function createTermStore(): TermStore {
  const documentOfText = new Map<string, number>();
  const documentOfHash = createPairTable();
  const termOfToken = new Map<string, number>();
  const termOfPair = createPairTable();
  const starts = [0];
  /** One past the latest entry of each term. */
  let latest: Int32Array = new Int32Array(0);
  let end = 0;

  function tokenTerm(token: string): number {
    const known = termOfToken.get(token);
    if (known !== undefined) return known;
    termOfToken.set(token, store.termCount);
    return store.termCount++;
  }

  function count(term: number, start: number): void {
    if (latest[term]! > start) {
      store.counts[latest[term]! - 1]!++;
      return;
    }
    store.terms[end] = term;
    store.counts[end] = 1;
    latest[term] = ++end;
  }

  function append(words: readonly number[]): void {
    const start = end;
    store.terms = withRoom(store.terms, end + 2 * words.length);
    store.counts = withRoom(store.counts, end + 2 * words.length);
    latest = withRoom(latest, store.termCount + words.length);
    for (let i = 0; i < words.length; i++) {
      count(words[i]!, start);
      if (i === 0) continue;
      const pair = termOfPair.lookUp(words[i - 1]!, words[i]!, store.termCount);
      if (pair === store.termCount) store.termCount++;
      count(pair, start);
    }
    starts.push(end);
  }

  function addNew(text: string): number {
    const words = tokenize(text).map(tokenTerm);
    let high = 1;
    let low = 2;
    for (const word of words) {
      high = Math.imul(high ^ (high >>> 15) ^ word, 0x2c1b3c6d) + 1;
      low = Math.imul(low ^ (low >>> 13) ^ word, 0x297a2d39) + 1;
    }
    const fresh = starts.length - 1;
    const document = documentOfHash.lookUp(high >>> 1, low >>> 1, fresh);
    if (document === fresh) append(words);
    documentOfText.set(text, document);
    return document;
  }

  const store: TermStore = {
    add: (text) => documentOfText.get(text) ?? addNew(text),
    starts,
    terms: new Int32Array(0),
    counts: new Int32Array(0),
    termCount: 0,
  };
  return store;
}
