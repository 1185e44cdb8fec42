// Runs the experiment of docs/eda-paper.md, skipping what the results file already holds.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Example } from '../../src/core/example.ts';
import type { Lesson } from '../../src/core/learner.ts';
import { createRandom, deriveKey, sample } from '../../src/core/random.ts';
import { createNeuralLearner } from '../../src/learners/neural/index.ts';
import { trainingSteps } from '../../src/learners/neural/schedule.ts';
import { addRows } from './add-rows.ts';
import { ARMS, NETWORKS, newRowsEach, type Run, readJsonLines, readRuns, SETS, SIZES } from './design.ts';

type Cell = Pick<Run, 'seed' | 'set' | 'size' | 'arm'>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { arms: { type: 'string', default: ARMS.join() }, seeds: { type: 'string', default: '3' } },
});
const arms = ARMS.filter((arm) => values.arms.split(',').includes(arm));
if (positionals.length !== 3 || arms.length !== values.arms.split(',').length || !(Number(values.seeds) >= 1)) {
  throw new Error(`Usage: run.ts DATA_FOLDER VECTORS_FILE RESULTS_FILE [--arms ${ARMS.join()}] [--seeds 3]`);
}
const [folder, vectorsFile, resultsFile] = positionals as [string, string, string];

function readSplit(set: string, split: string): Example[] {
  const rows = readJsonLines<{ text: string; label: string }>(join(folder, set, `${split}.jsonl`));
  return rows.map(({ text, label }, row) => ({ id: String(row + 1), texts: [text], labels: [label], spans: [] }));
}

async function prepare({ seed, set, size, arm }: Cell): Promise<{ lesson: Lesson; test: Example[] }> {
  const all = readSplit(set, 'train');
  const test = readSplit(set, 'test');
  const count = typeof size === 'number' ? size : Math.floor(all.length / (size === 'half' ? 2 : 1));
  const originals = sample(all, count, createRandom(deriveKey(seed, set)));
  const lesson = {
    train: originals.concat(await addRows(arm, originals, newRowsEach(size), seed)),
    originals: originals.length,
    predict: test.map((example) => ({ ...example, labels: [] })),
    classes: [...new Set(all.flatMap(({ labels }) => labels))].sort(),
    multiLabel: false,
    seed,
    // Half the data is compared with all of it, so both get the same steps.
    budgetRows: size === 'half' ? all.length : originals.length,
  };
  return { lesson, test };
}

function accuracyOf(predicted: Float64Array, test: readonly Example[], classes: readonly string[]): number {
  const right = test.filter(({ labels }, row) => {
    const scores = predicted.subarray(row * classes.length, (row + 1) * classes.length);
    return classes[scores.indexOf(Math.max(...scores))] === labels[0];
  });
  return Number(((100 * right.length) / test.length).toFixed(3));
}

function* cells(): Generator<Cell> {
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    for (const arm of arms) {
      for (const size of SIZES) {
        if (size !== 'all' || arm === 'originals') yield* SETS.map((set) => ({ seed, set, size, arm }));
      }
    }
  }
}

const keyOf = ({ seed, set, size, arm }: Cell, network: string) => [seed, set, size, arm, network].join(' ');
const done = new Set(readRuns(resultsFile).map((run) => keyOf(run, run.network)));
const learners = NETWORKS.map((network) => ({
  network,
  learner: createNeuralLearner({ architecture: network, vectorsFile, checkpoints: 1 }),
}));

for (const cell of cells()) {
  const missing = learners.filter(({ network }) => !done.has(keyOf(cell, network)));
  if (missing.length === 0) continue;
  const { lesson, test } = await prepare(cell);
  for (const { network, learner } of missing) {
    const before = process.cpuUsage();
    const { predicted } = await learner.learn(lesson);
    const { user, system } = process.cpuUsage(before);
    const run: Run = {
      ...cell,
      network,
      originalRows: lesson.originals,
      newRows: lesson.train.length - lesson.originals,
      steps: trainingSteps(lesson.budgetRows),
      accuracy: accuracyOf(predicted, test, lesson.classes),
      cpuSeconds: Math.round((user + system) / 1e5) / 10,
    };
    appendFileSync(resultsFile, `${JSON.stringify(run)}\n`);
    console.error(keyOf(cell, network), run.accuracy);
  }
}
