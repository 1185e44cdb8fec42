import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { augment, report } from '../src/api/index.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

const MARKUP = `"'></title></style><img src=x.png><script>document.title='ran'</script>`;
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Runs in the page, with every fold open: whatever sticks out of its card or of the window. */
const OVERFLOWING = `[...document.querySelectorAll('body *')].filter((element) => {
  const box = element.getBoundingClientRect();
  const frame = (element.parentElement.closest('.card, .verdict') ?? document.documentElement).getBoundingClientRect();
  return box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1);
}).map((element) => element.outerHTML.slice(0, 120))`;

function findChromium(): string {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
  );
  const found = CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Put chromium on PATH, or name it in the CHROMIUM variable.');
  return found;
}

function awkwardRows(): string {
  const arabic = readFileSync(inProject('examples/support.ar.jsonl'), 'utf8').trim().split('\n').slice(0, 30);
  const rows = arabic.flatMap((line, at) => [
    { text: `@shop ${JSON.parse(line).text}`, label: 'طلب' },
    { text: `The food was good ${MARKUP} ${'x'.repeat(200)}${at}`, label: MARKUP },
    { text: `房间很干净，第${at}次来，价格也非常便宜`, label: 'W'.repeat(200) },
  ]);
  return rows.map((row) => JSON.stringify(row)).join('\n');
}

test('in Chromium the page asks for nothing, keeps markup as text, and fits every width', async () => {
  const name = '<img src=y.png>.jsonl';
  const { path } = createWorkspace({ [name]: awkwardRows() });
  const stages = [
    { n: 1, methods: ['careful'] },
    { n: 1, methods: ['keyboard'] },
  ];
  await augment(path(name), { run: path('run'), recipe: { stages }, jobs: 1 });
  const address = pathToFileURL((await report(path('run'))).output).href;

  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const requests: string[] = [];
  const complaints: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  await page.goto(address);
  for (const summary of await page.locator('summary').all()) await summary.click();

  expect(await page.title()).toBe(`leaven report: ${name}`);
  expect(await page.locator('img, script').count()).toBe(0);
  expect(await page.locator('th', { hasText: MARKUP }).count()).toBeGreaterThan(0);
  expect(await page.locator('.text:lang(ar)').count()).toBeGreaterThan(0);
  expect(await page.locator('.text:lang(ar):dir(ltr)').count()).toBe(0);
  for (const width of [320, 768, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(OVERFLOWING), `at ${width} pixels`).toEqual([]);
  }
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  expect({ requests, complaints }).toEqual({ requests: [address], complaints: [] });
});
