import { InputError } from '../core/errors.ts';
import type { EvaluateOptions } from './evaluate.ts';

function checkWhole(flag: string, value: number | undefined, least: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least)) return;
  throw new InputError(`${flag} must be a whole number, ${least} or more, not ${value}.`);
}

/** Refuses numbers that make no protocol, and options that would be ignored. */
export function checkProtocol(options: EvaluateOptions): void {
  const { test, augmented, folds, repeats, runs, ratios = [], sizes = [] } = options;
  checkWhole('--folds', folds, 2);
  checkWhole('--repeats', repeats, 1);
  checkWhole('--runs', runs, 2);
  if (!Array.isArray(ratios) || !Array.isArray(sizes)) throw new InputError('ratios and sizes must be arrays.');
  for (const size of sizes) checkWhole('Each of --sizes', size, 2);
  const badRatio = ratios.findIndex((ratio) => !(Number.isFinite(ratio) && ratio > 0));
  if (badRatio >= 0) throw new InputError(`Each of --ratios must be a number above 0, not ${ratios[badRatio]}.`);

  if (test === undefined && runs !== undefined) throw new InputError('--runs needs --test. Without it, use --repeats.');
  if (test !== undefined && (folds ?? repeats) !== undefined) {
    throw new InputError('--folds and --repeats are for cross-validation. With --test, use --runs.');
  }
  const { recipe, methods, guards, n, ratio, balance, classes, alpha } = options;
  if (
    augmented !== undefined &&
    (recipe ?? methods ?? guards ?? n ?? ratio ?? balance ?? classes ?? alpha) !== undefined
  ) {
    throw new InputError('--augmented judges a finished file, so leave out --recipe, -n and the like.');
  }
}
