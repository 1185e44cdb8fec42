import type { LabelSets } from './label-sets.ts';
import { mean, sum } from './moments.ts';

/** In points, from 0 to 100. A ratio with nothing below the line is 0. */
export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface PredictionScores {
  /** The rows whose labels are all right. */
  accuracy: number;
  /** The wrong decisions: of rows, or for multi-label data of rows times classes. */
  hammingLoss: number;
  macro: Scores;
  micro: Scores;
  weighted: Scores;
  /** By class number. Null for a class that is left out of the means. */
  perClass: (Scores | null)[];
}

const percent = (part: number, whole: number) => (whole === 0 ? 0 : (100 * part) / whole);

function scoresOf(hits: number, predicted: number, actual: number): Scores {
  return {
    precision: percent(hits, predicted),
    recall: percent(hits, actual),
    f1: percent(2 * hits, predicted + actual),
  };
}

/** Builds the three scores alike, such as by averaging each. */
export function eachScore(figure: (name: keyof Scores) => number): Scores {
  return { precision: figure('precision'), recall: figure('recall'), f1: figure('f1') };
}

/**
 * The usual classification metrics. `scored` has one entry for each class. The means take in the scored classes that
 * occur in `truth`, as scikit-learn's do when those are given as `labels`.
 */
export function scorePredictions(
  truth: LabelSets,
  predictions: LabelSets,
  scored: readonly boolean[],
  multiLabel: boolean,
): PredictionScores {
  const tallies = scored.map(() => ({ hits: 0, predicted: 0, actual: 0 }));
  let rightRows = 0;
  let wrongCells = 0;
  truth.forEach((labels, row) => {
    let wrong = labels.length;
    for (const label of labels) tallies[label]!.actual++;
    for (const label of predictions[row]!) {
      const hit = labels.includes(label);
      tallies[label]!.predicted++;
      if (hit) tallies[label]!.hits++;
      wrong += hit ? -1 : 1;
    }
    if (wrong === 0) rightRows++;
    wrongCells += wrong;
  });

  const perClass = tallies.map(({ hits, predicted, actual }, label) =>
    scored[label] && actual > 0 ? scoresOf(hits, predicted, actual) : null,
  );
  const counted = tallies.filter((_, label) => perClass[label]);
  const scores = perClass.filter((own) => own !== null);
  const total = (name: keyof (typeof tallies)[number]) => sum(counted.map((tally) => tally[name]));
  return {
    accuracy: percent(rightRows, truth.length),
    hammingLoss: multiLabel
      ? percent(wrongCells, truth.length * scored.length)
      : percent(truth.length - rightRows, truth.length),
    macro: eachScore((name) => mean(scores.map((own) => own[name]))),
    micro: scoresOf(total('hits'), total('predicted'), total('actual')),
    weighted: eachScore((name) => sum(scores.map((own, i) => own[name] * counted[i]!.actual)) / (total('actual') || 1)),
    perClass,
  };
}
