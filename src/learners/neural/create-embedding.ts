import { InputError } from '../../core/errors.ts';
import { createRandom, deriveKey } from '../../core/random.ts';
import type { Update } from './layer.ts';
import { type Matrix, paddedRows, zeros } from './matrix.ts';
import type { WordVectors } from './open-word-vectors.ts';

export interface EmbeddedBatch {
  /** A row for each distinct word of the batch. */
  vectors: Matrix;
  /** The texts, as rows of `vectors`. */
  sequences: Int32Array[];
  backward(gradient: Matrix, update: Update): void;
}

export interface Embedding {
  dimensions: number;
  frozen: boolean;
  embed(texts: readonly Int32Array[]): EmbeddedBatch;
}

const LEARNED_DIMENSIONS = 50;
const LEARNED_SPREAD = 0.05;
/** Files differ tenfold in scale. Bringing each to GloVe's lets one learning rate serve them all. */
const FILE_SPREAD = 0.5;
const LEAST_COVERAGE = 0.05;

function checkCoverage(words: readonly string[], found: readonly (Float32Array | undefined)[], file: string): void {
  const covered = words.flatMap((word, id) => (/\p{L}/u.test(word) ? [found[id] !== undefined] : []));
  const known = covered.filter(Boolean).length;
  if (known >= LEAST_COVERAGE * covered.length) return;
  const problem = `It has vectors for only ${known} of the data's ${covered.length} words.`;
  throw new InputError(`${problem} Give --vectors a UTF-8 file in the data's language, or leave the flag out.`, {
    file,
  });
}

/**
 * Vectors for the words, which texts name by index. A file's vectors are frozen; without one they are learned.
 * A random vector depends only on the seed and its word, so every arm starts from the same ones.
 */
export function createEmbedding(words: readonly string[], seed: number, source?: WordVectors): Embedding {
  const dimensions = source?.dimensions ?? LEARNED_DIMENSIONS;
  const frozen = source !== undefined;
  const found = source?.lookUp(words) ?? [];
  if (source) checkCoverage(words, found, source.file);

  const table = zeros(words.length, dimensions);
  const rowOf = ({ data }: Matrix, row: number) => data.subarray(row * dimensions, (row + 1) * dimensions);
  const limit = Math.sqrt(3) * (source ? FILE_SPREAD / 2 : LEARNED_SPREAD);
  const scale = FILE_SPREAD / (source?.spread ?? 1);
  words.forEach((word, id) => {
    const row = rowOf(table, id);
    const vector = found[id];
    const random = createRandom(deriveKey(seed, word));
    for (let i = 0; i < dimensions; i++) row[i] = vector ? vector[i]! * scale : (2 * random() - 1) * limit;
  });

  return {
    dimensions,
    frozen,
    embed(texts) {
      const rows = new Map<number, number>();
      const sequences = texts.map((text) => text.map((id) => rows.get(id) ?? rows.set(id, rows.size).size - 1));
      const vectors = zeros(paddedRows(rows.size), dimensions);
      for (const [id, row] of rows) rowOf(vectors, row).set(rowOf(table, id));
      return {
        vectors,
        sequences,
        backward(gradient, update) {
          if (frozen) return;
          for (const [id, row] of rows) update(table, rowOf(gradient, row), id * dimensions);
        },
      };
    },
  };
}
