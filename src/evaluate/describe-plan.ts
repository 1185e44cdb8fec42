import type { ClassSummary, Leaks, Protocol } from '../core/evaluation.ts';
import type { Doubt } from './compare-trials.ts';
import type { AddedCounts } from './create-lab.ts';
import { countClasses } from './design.ts';
import type { Plan } from './plan-evaluation.ts';
import type { Supply } from './supply-rows.ts';

const LEAKS_SHOWN = 10;

export function describeProtocol({ design: { splits }, test }: Plan, { overRuns, overRows }: Doubt): Protocol {
  const rounds = splits.at(-1)!.round + 1;
  if (!test || !overRows) return { kind: 'cross-validation', folds: splits.length / rounds, repeats: rounds };
  return {
    kind: 'test-file',
    runs: rounds,
    testRows: test.length,
    overRuns: { interval: overRuns.interval, pValue: overRuns.pValue },
    overRows: { interval: overRows.interval, pValue: overRows.pValue },
  };
}

export function describeClasses({ design, originals, test }: Plan, added: AddedCounts): ClassSummary[] {
  const { classes, scored, splits } = design;
  const inInput = countClasses(originals.examples);
  const inTraining = countClasses(splits.flatMap(({ train }) => train));
  const inTest = test && countClasses(test);
  return classes.map((label, k) => ({
    label,
    rows: inInput.get(label) ?? 0,
    originalRows: (inTraining.get(label) ?? 0) / splits.length,
    newRows: (added.byClass.get(label) ?? 0) / splits.length,
    testRows: inTest ? (inTest.get(label) ?? 0) : null,
    scored: scored[k]!,
  }));
}

export function describeLeaks(plan: Plan, { leaks, contaminated }: Supply, added: AddedCounts): Leaks {
  const nearCopies = leaks.filter(({ kind }) => kind === 'near-copy').length;
  const worstFirst = (among: typeof leaks) => among.toSorted((a, b) => b.similarity - a.similarity);
  return {
    rowsKeptTogether: plan.rowsKeptTogether,
    testRowsSetAside: plan.testRowsSetAside,
    copies: leaks.length - nearCopies + added.copies,
    nearCopies,
    contaminated,
    examples: worstFirst(leaks).concat(worstFirst(plan.leaks)).slice(0, LEAKS_SHOWN),
  };
}
