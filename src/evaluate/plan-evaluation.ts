import { InputError } from '../core/errors.ts';
import type { Leak } from '../core/evaluation.ts';
import type { Example } from '../core/example.ts';
import { countClasses, type Design } from './design.ts';
import { designCrossValidation, FEWEST_ROWS } from './design-cross-validation.ts';
import { designFixedTest } from './design-fixed-test.ts';
import { createLeakFinder } from './find-leaks.ts';
import { textKey } from './index-texts.ts';
import { type EvaluationData, labelledRows, requireTwoClasses } from './labelled-rows.ts';
import { nameLabels, plural } from './phrases.ts';

export interface PlanOptions {
  data: EvaluationData;
  /** Without it, `data` is cross-validated. */
  test?: EvaluationData | undefined;
  multiLabel: boolean;
  folds: number;
  repeats: number;
  runs: number;
  seed: number;
}

/** Which rows are trained on and which are scored, settled before any recipe runs. */
export interface Plan {
  design: Design;
  originals: EvaluationData;
  /** The test rows that are scored. */
  test?: readonly Example[];
  rowsKeptTogether: number;
  testRowsSetAside: number;
  /** Originals that repeat or resemble a test row. */
  leaks: Leak[];
}

function planFolds(originals: EvaluationData, options: PlanOptions, notes: string[]): Plan {
  const design = designCrossValidation(originals.examples, { ...options, groups: originals.groups });
  const { classes, scored, folds, splits, rowsKeptTogether } = design;
  if (folds < options.folds) {
    notes.push(`There are ${folds} folds, as the classes have too few separate rows to fill ${options.folds}.`);
  }
  const tiny = classes.filter((_, k) => !scored[k]);
  if (tiny.length > 0) {
    const reason = `fewer than ${FEWEST_ROWS} rows, or only rows that must stay together`;
    notes.push(`Trained on but not scored, for having ${reason}: ${nameLabels(tiny)}.`);
  }
  const present = splits.map(({ truth }) => new Set(truth.flat()));
  const patchy = classes.filter((_, k) => scored[k] && !present.every((labels) => labels.has(k)));
  if (patchy.length > 0) notes.push(`Scored only in the folds that hold one of their rows: ${nameLabels(patchy)}.`);
  return { design, originals, rowsKeptTogether, testRowsSetAside: 0, leaks: [] };
}

function planTest(originals: EvaluationData, given: EvaluationData, options: PlanOptions, notes: string[]): Plan {
  const { name, examples, groups } = labelledRows(given, options.multiLabel, notes);
  const trainTexts = new Set(originals.examples.map(textKey));
  const trainGroups = new Set(originals.groups?.filter(Boolean));
  const test = examples.filter(
    (example, row) => !trainTexts.has(textKey(example)) && !trainGroups.has(groups?.[row] ?? ''),
  );
  if (test.length < 2) {
    const overlap = `repeat a row of ${originals.name}${groups ? ' or share its --group' : ''}`;
    const problem = test.length < examples.length ? `its rows ${overlap}, so too few are left` : 'it has too few rows';
    throw new InputError(`${problem} to score. Give other rows with --test, or leave --test out.`, { file: name });
  }

  const design = designFixedTest(originals.examples, test, options);
  const trained = countClasses(originals.examples);
  if (!design.classes.some((label, k) => design.scored[k] && trained.has(label))) {
    const [ours, theirs] = [trained, countClasses(test)].map((counts) => nameLabels([...counts.keys()]));
    throw new InputError(
      `none of its labels (${theirs}) is in ${originals.name} (${ours}). Check --test and --label-column.`,
      {
        file: name,
      },
    );
  }
  const unseen = design.classes.filter((label) => !trained.has(label));
  if (unseen.length > 0) notes.push(`Found only in the test file, and so missed by every arm: ${nameLabels(unseen)}.`);
  const untested = design.classes.filter((_, k) => !design.scored[k]);
  if (untested.length > 0) notes.push(`Trained on but not scored, for having no test row: ${nameLabels(untested)}.`);

  const leaks = createLeakFinder(examples)(originals.examples, 'originals').filter((leak) => leak !== undefined);
  const near = leaks.filter(({ kind }) => kind === 'near-copy').length;
  if (near > 0)
    notes.push(`Near copies of test rows are among the originals (${plural(near, 'row')}). Every arm has them.`);
  return { design, originals, test, rowsKeptTogether: 0, testRowsSetAside: examples.length - test.length, leaks };
}

/** Checks the data and divides it. What the user should know about that is added to `notes`. */
export function planEvaluation(options: PlanOptions, notes: string[]): Plan {
  const originals = labelledRows(options.data, options.multiLabel, notes);
  requireTwoClasses(originals, options.multiLabel);
  return options.test ? planTest(originals, options.test, options, notes) : planFolds(originals, options, notes);
}
