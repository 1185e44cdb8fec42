import { isGood } from './create-fates.ts';
import type { Sample } from './draw-sample.ts';
import { rowsToRead, shareInterval } from './estimate-share.ts';
import type { Review } from './open-review.ts';
import type { Estimate, Standing, Suggestion } from './protocol.ts';
import { type Mark, suggestRule } from './suggest-rule.ts';

/**
 * The judged rows up to the last one that was judged as part of the sample. Rows that were picked out elsewhere count
 * only once the sample has reached them, as it then would have shown them anyway.
 */
function readSoFar({ judged }: Review, rows: Int32Array, sampled: ReadonlySet<number>): number[] {
  const read: number[] = [];
  for (let next = 0, left = sampled.size; left > 0 && next < rows.length; next++) {
    const at = rows[next]!;
    if (judged.has(at)) read.push(at);
    if (sampled.has(at)) left--;
  }
  return read;
}

/** Returns a function that gives the estimates and suggestions as the verdicts now stand. */
export function assessSample(review: Review, sample: () => Sample): () => Standing {
  const { index, judged } = review;
  const scores = new Map<number, number[]>();
  const markOf = (at: number): Mark => ({
    good: isGood(judged.get(at)!.entry),
    scores: scores.get(at) ?? scores.set(at, index.row(at).scores).get(at)!,
  });

  return () => {
    const estimates: Estimate[] = [];
    const suggestions: Suggestion[] = [];
    const ruled = review.ruled();
    const sampled = [...judged].filter(([at, { sampled }]) => sampled && !ruled[at]).map(([at]) => at);
    for (const [name, rows] of sample()) {
      const stage = index.recipe.stages.find((candidate) => candidate.name === name)!;
      const isDrawn = (at: number) => {
        const kind = index.kinds[index.kind[at]!]!;
        return kind.stage === stage && kind.reason === undefined;
      };
      const marks = readSoFar(review, rows, new Set(sampled.filter(isDrawn))).map(markOf);
      const counts = [marks.filter(({ good }) => good).length, marks.length, rows.length] as const;
      const [good, read] = counts;
      const [interval, more] = [shareInterval(...counts), rowsToRead(...counts)];
      estimates.push({ stage: name, rows: rows.length, read, good, interval, more });
      const suggestion = suggestRule(stage, marks);
      if (suggestion) suggestions.push(suggestion);
    }
    return { estimates, suggestions, rules: review.rules(), fates: review.fates.counts(), ...review.tally() };
  };
}
