import jStat from 'jstat';
import { mean, variance } from './moments.ts';

/** A mean and the doubt about it. */
export interface Estimate {
  mean: number;
  standardError: number;
  /** Degrees of freedom. */
  freedom: number;
  /** 95%. */
  interval: [low: number, high: number];
  /** Two-sided, against a mean of zero. */
  pValue: number;
}

/** A difference this small is an error of rounding, and must not look significant for being steady. */
const ROUNDING = 1e-9;

function estimate(exactMean: number, standardError: number, freedom: number): Estimate {
  const centre = Math.abs(exactMean) < ROUNDING ? 0 : exactMean;
  const reach = jStat.studentt.inv(0.975, freedom) * standardError;
  const t = centre === 0 ? 0 : centre / standardError;
  const pValue = Number(jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5));
  return { mean: centre, standardError, freedom, interval: [centre - reach, centre + reach], pValue };
}

/**
 * Student's t-test on two or more paired differences. Resampled splits share training rows, so their differences vary
 * too little; giving `heldOutPerTrainingRow` corrects that (Nadeau and Bengio 2003).
 */
export function tTest(differences: readonly number[], heldOutPerTrainingRow = 0): Estimate {
  const squaredError = (1 / differences.length + heldOutPerTrainingRow) * variance(differences);
  return estimate(mean(differences), Math.sqrt(squaredError), differences.length - 1);
}

/** Adds an independent source of doubt. The degrees of freedom combine by the Welch–Satterthwaite rule. */
export function widen(first: Estimate, second: Pick<Estimate, 'standardError' | 'freedom'>): Estimate {
  const [a, b] = [first.standardError ** 2, second.standardError ** 2];
  if (b === 0) return first;
  return estimate(first.mean, Math.sqrt(a + b), (a + b) ** 2 / (a ** 2 / first.freedom + b ** 2 / second.freedom));
}
