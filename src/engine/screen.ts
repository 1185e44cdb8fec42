import type { Band, Guard, Pair } from '../core/guard.ts';

export interface LiveGuard extends Band {
  name: string;
  guard: Guard;
}

export interface Screened extends Pair {
  /** The first guard that rejected it, or ''. */
  reason: string;
  score: number | undefined;
}

/** Runs the guards in order, each on the rows that all before it passed, and marks those that fall outside a band. */
export async function screen(candidates: readonly Screened[], guards: readonly LiveGuard[]): Promise<void> {
  let passed = candidates;
  for (const { name, guard, min = -Infinity, max = Infinity } of guards) {
    if (passed.length === 0) return;
    const scores = await guard.score(passed);
    if (scores.length !== passed.length) {
      throw new Error(`The guard ${name} gave ${scores.length} scores for ${passed.length} rows.`);
    }
    passed = passed.filter((candidate, at) => {
      const score = scores[at]!;
      if (score >= min && score <= max) return true;
      candidate.reason = name;
      candidate.score = score;
      return false;
    });
  }
}
