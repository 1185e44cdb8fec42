import { existsSync, readFileSync } from 'node:fs';

export const SETS = ['sst2', 'subj', 'trec'] as const;
export const NETWORKS = ['cnn', 'bilstm'] as const;
export const ARMS = ['originals', 'copies', 'eda', 'careful'] as const;
export const SIZES = [500, 2000, 5000, 'half', 'all'] as const;

export type Arm = (typeof ARMS)[number];
export type Size = (typeof SIZES)[number];

/** One line of the results file. */
export interface Run {
  seed: number;
  set: (typeof SETS)[number];
  size: Size;
  arm: Arm;
  network: (typeof NETWORKS)[number];
  originalRows: number;
  newRows: number;
  steps: number;
  /** On the test file, in percent. */
  accuracy: number;
  cpuSeconds: number;
}

/** New rows for each original, by the paper's Table 3. */
export function newRowsEach(size: Size): number {
  if (size === 500) return 16;
  return size === 2000 ? 8 : 4;
}

export function readJsonLines<Row>(file: string): Row[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function readRuns(file: string): Run[] {
  return existsSync(file) ? readJsonLines(file) : [];
}
