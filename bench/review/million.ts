import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { mixedRows } from '../augment/sets.ts';
import { LEAVEN } from '../programs.ts';
import { launchChromium, launchReview } from './launch.ts';

const ORIGINALS = 250_000;
/** A little over four, as some rows fall short. */
const RATIO = 4.05;
const VERDICTS = 400;
const LAUNCHES = 3;

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Measured in the page: from a key's press to the first frame that has the next row, so the fsync is included. */
async function judgeRows(page: Page): Promise<number[]> {
  await page.evaluate(`
    window.waits = [];
    let pressed;
    addEventListener('keydown', ({ timeStamp }) => { pressed = timeStamp; }, true);
    new MutationObserver(() => requestAnimationFrame(() => waits.push(performance.now() - pressed)))
      .observe(document.querySelector('article'), { attributeFilter: ['data-row'] });
  `);
  for (let row = 0; row < VERDICTS; row++) {
    await page.keyboard.press(row % 10 === 0 ? 'r' : 'a');
    await page.waitForFunction((done) => (window as { waits?: number[] }).waits!.length > done, row);
  }
  return page.evaluate('waits');
}

/** `leaven review` on a run of a million new rows. The browser is already running, and the files are in the system's cache. */
export async function reviewMillion(data: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'leaven-bench-'));
  const [input, output, run] = ['in.jsonl', 'out.jsonl', 'out.jsonl.run'].map((name) => join(folder, name));
  const leaven = (...args: string[]) => execFileSync(LEAVEN[0]!, [...LEAVEN.slice(1), ...args], { stdio: 'pipe' });
  const browser = await launchChromium();
  const print = (what: string, milliseconds: number) => console.log(`| ${what} | ${milliseconds.toFixed(0)} |`);
  let server: Awaited<ReturnType<typeof launchReview>> | undefined;
  try {
    writeFileSync(
      input!,
      mixedRows(data, 'en', ORIGINALS)
        .map((row) => `${JSON.stringify(row)}\n`)
        .join(''),
    );
    leaven('augment', input!, '-o', output!, '--ratio', String(RATIO));
    const { added, rejected } = JSON.parse(readFileSync(join(run!, 'manifest.json'), 'utf8')).summary;
    console.log(`${added} new rows of ${ORIGINALS} originals; rejected: ${JSON.stringify(rejected)}\n`);
    console.log('| Step | Milliseconds |\n|---|--:|');

    const page = await browser.newPage();
    const open = async () => {
      await server?.kill();
      return timed(async () => {
        server = await launchReview(run!);
        await page.goto(server.url);
        await page.locator('article').waitFor();
      });
    };
    const openings: number[] = [];
    while (openings.length < LAUNCHES) openings.push(await open());
    print('From the command to the first row, first launch', openings[0]!);
    print(`The same, median of ${LAUNCHES}`, quantile(openings, 0.5));
    const waits = await judgeRows(page);
    print(`From a verdict's key to the next row, median of ${VERDICTS}`, quantile(waits, 0.5));
    print('The same, 95th percentile', quantile(waits, 0.95));
    print('The same, slowest', quantile(waits, 1));
    print(`From the command to the first row, with ${VERDICTS} verdicts`, await open());

    const settled = (act: () => Promise<unknown>) =>
      timed(async () => {
        const answered = page.waitForResponse(/api\/view/, { timeout: 0 });
        await act();
        await (await answered).finished();
      });
    print('Opening "All rows"', await settled(() => page.keyboard.press('5')));
    await page.locator('#search').fill('delightful');
    print('Searching all rows', await settled(() => page.keyboard.press('Enter')));
    print('Opening "Least sure"', await settled(() => page.keyboard.press('3')));
    print('`leaven export`', await timed(() => leaven('export', run!)));
  } finally {
    await server?.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
