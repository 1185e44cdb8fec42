// Prints the tables of docs/eda-paper.md from a results file.
import { mean, sum } from '../../src/metrics/moments.ts';
import { tTest } from '../../src/metrics/t-test.ts';
import { ARMS, type Arm, NETWORKS, type Run, readRuns, SETS, SIZES, type Size } from './design.ts';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: tabulate.ts RESULTS_FILE');
const everyRun = readRuns(file);

// Only seeds with every run count, so that all arms are means over the same samples.
const COMPARED = SIZES.filter((size) => size !== 'all');
const RUNS_A_SEED = (COMPARED.length * ARMS.length + 1) * SETS.length * NETWORKS.length;
const seeds = [...new Set(everyRun.map(({ seed }) => seed))].filter(
  (seed) => everyRun.filter((run) => run.seed === seed).length === RUNS_A_SEED,
);
if (seeds.length === 0) throw new Error(`${file} holds no complete seed.`);
const runs = everyRun.filter(({ seed }) => seeds.includes(seed));

const where = (wanted: Partial<Run>) =>
  runs.filter((run) => Object.entries(wanted).every(([key, value]) => run[key as keyof Run] === value));
const accuracy = (wanted: Partial<Run>) => mean(where(wanted).map((run) => run.accuracy));
const cell = (wanted: Partial<Run>) => (where(wanted).length > 0 ? accuracy(wanted).toFixed(1) : '');
const signed = (value: number) => `${value <= -0.05 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;
const sizeName = (size: Size) => size.toLocaleString('en');

/** Both networks train on the same sample, so a pair is one set under one seed. */
function gain(arm: Arm, size: Size, control: Partial<Run>): string {
  const differences = SETS.flatMap((set) =>
    seeds.map((seed) => accuracy({ set, seed, arm, size }) - accuracy({ set, seed, size, ...control })),
  );
  const estimate = tTest(differences);
  return `${signed(estimate.mean)} (${estimate.interval.map(signed).join(', ')})`;
}

function printTable(title: string, heads: string[], rows: string[][]): void {
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`${title}\n\n${lines.join('\n')}\n`);
}

const ADDING = ARMS.filter((arm) => arm !== 'originals');
const PRESETS = ADDING.filter((arm) => arm !== 'copies');

printTable(
  'Accuracy by network',
  ['Network', 'Arm', ...SIZES.map(sizeName)],
  NETWORKS.flatMap((network) =>
    ARMS.map((arm) => [network, arm, ...SIZES.map((size) => cell({ network, arm, size }))]),
  ),
);
printTable(
  'Accuracy by set',
  ['Set', 'Arm', ...SIZES.map(sizeName)],
  SETS.flatMap((set) => ARMS.map((arm) => [set, arm, ...SIZES.map((size) => cell({ set, arm, size }))])),
);
printTable(
  'Gain, with its 95% interval',
  ['Comparison', ...COMPARED.map(sizeName)],
  [
    ...ADDING.map((arm) => [`${arm} − originals`, ...COMPARED.map((size) => gain(arm, size, { arm: 'originals' }))]),
    ...PRESETS.map((arm) => [`${arm} − copies`, ...COMPARED.map((size) => gain(arm, size, { arm: 'copies' }))]),
  ],
);
printTable(
  'Half the data against all of it',
  ['Rows', 'Accuracy', 'Against all'],
  [
    ['all', cell({ size: 'all' }), ''],
    ...ARMS.map((arm) => [
      `half, ${arm}`,
      cell({ arm, size: 'half' }),
      gain(arm, 'half', { arm: 'originals', size: 'all' }),
    ]),
  ],
);
printTable(
  'New rows for each original',
  ['Arm', ...COMPARED.map(sizeName)],
  ADDING.map((arm) => [
    arm,
    ...COMPARED.map((size) => mean(where({ arm, size }).map((run) => run.newRows / run.originalRows)).toFixed(1)),
  ]),
);
printTable(
  'CPU seconds for one run',
  ['Network', ...SIZES.map(sizeName)],
  NETWORKS.map((network) => [
    network,
    ...SIZES.map((size) => mean(where({ network, size }).map((run) => run.cpuSeconds)).toFixed(1)),
  ]),
);
const minutes = Math.round(sum(runs.map((run) => run.cpuSeconds)) / 60);
console.log(`Seeds ${seeds.join(', ')}: ${runs.length} runs in ${minutes} CPU-minutes.`);
