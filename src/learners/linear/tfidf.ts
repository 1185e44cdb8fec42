import { createRandom } from '../../core/random.ts';
import { createPairTable } from './pair-table.ts';
import type { SparseRows } from './sparse-rows.ts';
import type { TermStore } from './term-store.ts';

interface Vocabulary {
  /** One more than each term's place in the arrays below, or 0 for a term that no training document has. */
  placeOfTerm: Int32Array;
  idf: Float64Array;
  column: Int32Array;
  /** The square root of the number of terms that share the column. */
  spread: Float64Array;
  /** Whether the term is the first in its column. */
  leads: Uint8Array;
  width: number;
}

function entryCount({ starts }: TermStore, documents: readonly number[]): number {
  return documents.reduce((sum, document) => sum + starts[document + 1]! - starts[document]!, 0);
}

/**
 * Terms that occur in just the same documents, equally often, always get equal weights under an L2 penalty, so they can
 * share one column without changing any prediction. Most terms belong to one original and its new rows, and so this
 * makes the model several times smaller. Such terms are found by a 62-bit signature of where they occur.
 */
function fitVocabulary(store: TermStore, documents: readonly number[]): Vocabulary {
  const { starts, terms, counts } = store;
  const distinct = new Set(documents);
  const most = Math.min(store.termCount, entryCount(store, documents));
  const placeOfTerm = new Int32Array(store.termCount);
  const seen = new Int32Array(3 * most);
  const random = createRandom(1);
  let size = 0;
  for (const document of distinct) {
    const high = (random() * 2 ** 32) | 1;
    const low = (random() * 2 ** 32) | 0;
    for (let at = starts[document]!, end = starts[document + 1]!; at < end; at++) {
      const term = terms[at]!;
      if (placeOfTerm[term] === 0) placeOfTerm[term] = ++size;
      const cell = 3 * (placeOfTerm[term]! - 1);
      seen[cell]!++;
      seen[cell + 1]! += Math.imul(high, counts[at]!);
      seen[cell + 2]! += Math.imul(low, counts[at]!);
    }
  }

  const idfOfFrequency = Float64Array.from(
    { length: distinct.size + 1 },
    (_, frequency) => Math.log((1 + distinct.size) / (1 + frequency)) + 1,
  );
  const columnOfSignature = createPairTable();
  const idf = new Float64Array(size);
  const column = new Int32Array(size);
  const leads = new Uint8Array(size);
  const members = new Float64Array(size);
  let width = 0;
  for (let place = 0; place < size; place++) {
    idf[place] = idfOfFrequency[seen[3 * place]!]!;
    column[place] = columnOfSignature.lookUp(seen[3 * place + 1]! >>> 1, seen[3 * place + 2]! >>> 1, width);
    if (column[place] === width) {
      leads[place] = 1;
      width++;
    }
    members[column[place]!]!++;
  }
  return { placeOfTerm, idf, column, spread: members.subarray(0, width).map(Math.sqrt), leads, width };
}

function transform(
  store: TermStore,
  vocabulary: Vocabulary,
  documents: readonly number[],
  fitted: boolean,
): SparseRows {
  const { starts: from, terms, counts } = store;
  const { placeOfTerm, idf, column, spread, leads, width } = vocabulary;
  const starts = new Int32Array(documents.length + 1);
  const columns = new Int32Array(entryCount(store, documents));
  const values = new Float32Array(columns.length);
  let end = 0;
  for (let row = 0; row < documents.length; row++) {
    const document = documents[row]!;
    let squares = 0;
    for (let at = from[document]!, last = from[document + 1]!; at < last; at++) {
      const place = placeOfTerm[terms[at]!]! - 1;
      if (place < 0) continue;
      const value = counts[at] === 1 ? idf[place]! : idf[place]! * (1 + Math.log(counts[at]!));
      squares += value * value;
      // A training document has all of a column's terms or none, so the first stands for them all.
      if (fitted && !leads[place]) continue;
      columns[end] = column[place]!;
      values[end++] = fitted ? value * spread[column[place]!]! : value / spread[column[place]!]!;
    }
    const scale = 1 / Math.sqrt(squares);
    for (let at = starts[row]!; at < end; at++) values[at]! *= scale;
    starts[row + 1] = end;
  }
  return { height: documents.length, width, starts, columns, values };
}

/** Sublinear TF-IDF rows of unit length. The vocabulary and the frequencies come from the distinct `train` documents. */
export function tfidf(
  store: TermStore,
  train: readonly number[],
  predict: readonly number[],
): { train: SparseRows; predict: SparseRows } {
  const vocabulary = fitVocabulary(store, train);
  return { train: transform(store, vocabulary, train, true), predict: transform(store, vocabulary, predict, false) };
}
