import type { StoredStage } from '../store/index-run.ts';
import { shareInterval } from './estimate-share.ts';
import type { Suggestion } from './protocol.ts';

export interface Mark {
  good: boolean;
  scores: readonly number[];
}

/** Fewer faulty rows than this show no pattern, and fewer rows say nothing of a stage. */
const LEAST_CAUGHT = 3;
const LEAST_READ = 10;
/** 99% intervals, because every cut of every guard gets its try. */
const STRICT = 2.58;
/** A stage is bad when even the top of its interval lies below this. */
const POOR_SHARE = 2 / 3;

/** The number with the fewest decimals that lies above `low` and not above `high`. Scores have four. */
function roundest(low: number, high: number): number {
  const candidates = [10, 100, 1000].map((scale) => Math.round(((low + high) / 2) * scale) / scale);
  return candidates.find((value) => value > low && value <= high) ?? high;
}

/**
 * The guard bound that removes the most faulty rows beyond the good ones that it costs, if what it removes is clearly
 * worse than what it leaves and that is not bad itself; or else, for a bad stage, dropping it.
 */
export function suggestRule(stage: StoredStage, marks: readonly Mark[]): Suggestion | undefined {
  if (marks.length < LEAST_READ) return undefined;
  const good = marks.filter((mark) => mark.good).length;
  const faulty = marks.length - good;
  let best: Suggestion | undefined;
  stage.guards.forEach(({ use }, guard) => {
    const sorted = marks.toSorted((a, b) => a.scores[guard]! - b.scores[guard]!);
    let caught = 0;
    for (let cut = 1; cut < sorted.length; cut++) {
      if (!sorted[cut - 1]!.good) caught++;
      const [below, above] = [sorted[cut - 1]!.scores[guard]!, sorted[cut]!.scores[guard]!];
      const lost = cut - caught;
      if (!(below < above) || caught < LEAST_CAUGHT || caught - lost <= (best ? best.caught - best.lost : 0)) continue;
      const left = sorted.length - cut;
      const isClear =
        shareInterval(lost, cut, Infinity, STRICT)[1] < shareInterval(good - lost, left, Infinity, STRICT)[0];
      if (!isClear || (good - lost) / left < POOR_SHARE) continue;
      best = { rule: { stage: stage.name, guard: use, min: roundest(below, above) }, caught, faulty, lost, good };
    }
  });
  if (best || shareInterval(good, marks.length)[1] >= POOR_SHARE) return best;
  return { rule: { stage: stage.name }, caught: faulty, faulty, lost: good, good };
}
