import { colour } from './terminal.ts';

const WIDTH = 28;
/** A run that is over sooner needs no bar. */
const FIRST_MS = 400;
const REDRAW_MS = 100;

export interface ProgressBar {
  show(label: string, done: number, total: number): void;
  clear(): void;
}

/** Draws only on a terminal, so that logs stay clean. */
export function createProgressBar(): ProgressBar {
  let due = performance.now() + FIRST_MS;
  let drawn = false;
  return {
    show(label, done, total) {
      if (!process.stderr.isTTY || performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      const share = Math.min(1, done / Math.max(total, 1));
      const filled = Math.round(share * WIDTH);
      const bar = colour.cyan('█'.repeat(filled)) + colour.dim('░'.repeat(WIDTH - filled));
      process.stderr.write(`\r\x1b[K${label} ${bar} ${Math.floor(share * 100)}%`);
      drawn = true;
    },
    clear() {
      if (drawn) process.stderr.write('\r\x1b[K');
      drawn = false;
    },
  };
}

/** Runs some work under a bar, which is gone before anything else is printed. */
export async function withProgressBar<Result>(work: (bar: ProgressBar) => Promise<Result>): Promise<Result> {
  const bar = createProgressBar();
  try {
    return await work(bar);
  } finally {
    bar.clear();
  }
}
