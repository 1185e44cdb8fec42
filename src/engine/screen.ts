import type { Band, Guard, Pair } from '../core/guard.ts';

export interface LiveGuard extends Band {
  name: string;
  guard: Guard;
}

export interface Screened extends Pair {
  /** The first guard that rejected it, `review`, or ''. */
  reason: string;
  scores: number[];
}

/** Runs the guards in order, each on the rows that all before it passed, and marks those that fall outside a band. */
export async function screen(candidates: readonly Screened[], guards: readonly LiveGuard[]): Promise<void> {
  let passed = candidates;
  for (const { name, guard, min = -Infinity, max = Infinity, review = -Infinity } of guards) {
    if (passed.length === 0) return;
    const scores = await guard.score(passed);
    if (scores.length !== passed.length) {
      throw new Error(`The guard ${name} gave ${scores.length} scores for ${passed.length} rows.`);
    }
    passed = passed.filter((candidate, at) => {
      // The band judges the score as it is logged, so that a bound read from the log does what it seems to.
      const score = Math.round(scores[at]! * 1e4) / 1e4;
      candidate.scores.push(score);
      const within = score >= min && score <= max;
      if (!within) candidate.reason = name;
      else if (score < review) candidate.reason = 'review';
      return within;
    });
  }
}
