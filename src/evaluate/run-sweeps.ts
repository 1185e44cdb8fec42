import { InputError } from '../core/errors.ts';
import type { ByArm, Evaluation } from '../core/evaluation.ts';
import { compareArms, estimateGain, meanF1, toDifference } from './compare-trials.ts';
import type { AddedCounts, Lab } from './create-lab.ts';
import type { Design } from './design.ts';
import type { Trial } from './run-trial.ts';
import { shrinkSplit } from './shrink-split.ts';

export interface Sweeps {
  ratios: readonly number[];
  /** Numbers of training originals. */
  sizes: readonly number[];
  /** To be left out in turn. */
  stages: readonly string[];
}

/** The models that the sweeps train for each split. */
export const sweepModels = ({ ratios, sizes, stages }: Sweeps) => 2 * ratios.length + 3 * sizes.length + stages.length;

export function checkSizes({ splits, classes, multiLabel }: Design, sizes: readonly number[]): void {
  const most = Math.min(...splits.map(({ train }) => train.length));
  const least = multiLabel ? 2 : Math.min(classes.length, most);
  const wrong = sizes.find((size) => size < least || size > most);
  if (wrong === undefined) return;
  throw new InputError(
    `--sizes must be from ${least} to ${most}, the rows there are to train on, but one is ${wrong}.`,
  );
}

/** Varies the amount, the number of originals and the stages, on the splits that gave `arms`. */
export async function runSweeps(
  lab: Lab,
  { arms, added }: { arms: ByArm<Trial[]>; added: AddedCounts },
  { ratios, sizes, stages }: Sweeps,
): Promise<Pick<Evaluation, 'byRatio' | 'bySize' | 'ablation'>> {
  const { design } = lab;
  const results: Awaited<ReturnType<typeof runSweeps>> = { byRatio: [], bySize: [], ablation: [] };
  for (const ratio of ratios) {
    const varied = await lab.arms(arms.originals, { ratio });
    results.byRatio.push({ ratio, ...compareArms(design, varied.arms).comparison });
  }
  for (const size of sizes) {
    const splits = design.splits.map((split) => shrinkSplit(split, size, design.multiLabel));
    const varied = await lab.arms(await lab.originals(splits));
    results.bySize.push({ size, ...compareArms(design, varied.arms).comparison });
  }
  for (const stage of stages) {
    const without = await lab.augmented(arms.originals, { withoutStage: stage });
    results.ablation.push({
      stage,
      ...toDifference(estimateGain(design, arms.augmented, without).total),
      newRows: (added.byStage.get(stage) ?? 0) / design.splits.length,
      macroF1Without: meanF1(without),
    });
  }
  return results;
}
