import type { Lesson } from '../../core/learner.ts';

export type Row = [text: string, ...labels: string[]];

/** A lesson for tests, in which every training row is an original. */
export function lessonOf(train: readonly Row[], predict: readonly Row[]): Lesson {
  const examples = (rows: readonly Row[]) =>
    rows.map(([text, ...labels], row) => ({ id: String(row + 1), texts: [text], labels, spans: [] }));
  return {
    train: examples(train),
    originals: train.length,
    predict: examples(predict.map(([text]) => [text])),
    classes: [...new Set(train.flatMap(([, ...labels]) => labels))].sort(),
    multiLabel: train.some((row) => row.length !== 2),
    seed: 1,
    budgetRows: train.length,
  };
}
