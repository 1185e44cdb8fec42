import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium, launchReview } from '../bench/review/launch.ts';
import { augment, exportRun } from '../src/api/index.ts';
import { appending, STAGED, staged, writeRunOf } from './support/review.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const MENU = `text,label\n${Array.from({ length: 40 }, (_, at) => `dish ${at} tastes fine,${at % 2 ? 'up' : 'down'}\n`).join('')}`;

async function stagedRun(files: Record<string, string> = { 'in.csv': MENU }) {
  const workspace = createWorkspace({ ...STAGED, ...files });
  const { path } = workspace;
  const { run } = await augment(path(Object.keys(files)[0]!), { ...staged(path), output: path('more.csv') });
  return { ...workspace, run: run! };
}

/** A page on the built command. The test fails if it throws, breaks its policy or asks anything of another server. */
async function open(run: string, options: BrowserContextOptions = {}) {
  const server = await launchReview(run);
  const context = await browser.newContext({ locale: 'en', ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    await server.kill();
    expect(faults).toEqual([]);
  });
  const settled = () => page.locator('main:not([aria-busy=true])').waitFor();
  await page.goto(server.url);
  await settled();
  return {
    ...server,
    page,
    context,
    settled,
    text: async () => (await page.locator('.after .text').first().textContent())!,
    async press(...keys: string[]) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settled();
      }
    },
  };
}

it('takes a whole review by keyboard alone, and the export reflects it', async () => {
  const { run, leaven, read } = await stagedRun();
  const { page, press, text } = await open(run);
  const rowsWith = (wanted: string) =>
    read('out.csv')
      .split('\n')
      .filter((line) => line.startsWith(`${wanted},`));

  const accepted = await text();
  await press('a');
  const rejected = await text();
  await press('r');
  const undone = await text();
  await press('r', 'u');
  expect(await text()).toBe(undone);
  await press('j');
  const edited = await text();
  await press('e', 'Control+a');
  await page.keyboard.type('a real rewrite');
  await press('Enter');
  const relabelled = await text();
  const label = await page.locator('article > header .label').textContent();
  await press('l', 'Enter', '2');
  const passed = await text();
  await press('a', '4', '/');
  await page.keyboard.type('dish 17 ');
  await press('Enter');
  expect(await text()).toBe('dish 17 tastes fine badly');
  await press('a');
  await page.getByText('Every row here has a verdict').waitFor();

  const { stdout } = leaven(['export', run, '-o', 'out.csv', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    accepted: 1,
    edited: 1,
    relabelled: 1,
    rescued: 2,
    leftOut: { rejected: 1, waiting: 39 },
  });
  const present = [accepted, undone, 'a real rewrite', passed, 'dish 17 tastes fine badly'];
  expect([...present, rejected, edited].map((row) => rowsWith(row).length)).toEqual([1, 1, 1, 1, 1, 0, 0]);
  expect(rowsWith(relabelled)).toEqual([`${relabelled},${label === 'up' ? 'down' : 'up'}`]);
});

it('loses nothing when the server is killed, and claims nothing after', async () => {
  const { run } = await stagedRun();
  const first = await open(run);
  await first.press('a', 'r', 'a', 'r', 'a');
  const next = await first.text();
  await first.kill();
  await first.press('r');
  expect(await first.page.getByRole('alert').textContent()).toContain('Not saved');
  expect([await first.text(), await first.page.locator('.saved').textContent()]).toEqual([next, '']);

  const second = await open(run);
  expect([await second.text(), await second.page.getByText('5 judged').count()]).toEqual([next, 1]);
  expect((await exportRun(run)).leftOut.rejected).toBe(2);
});

it('keeps the verdicts of two tabs, and an undo across a reload', async () => {
  const { run } = await stagedRun();
  const { page, context, url, press, settled, text } = await open(run);
  const other = await context.newPage();
  await other.goto(url);
  await other.locator('article').waitFor();
  await other.keyboard.press('j');
  await other.getByText('2 of 160').waitFor();
  await other.keyboard.press('r');
  await other.getByText('1 judged').waitFor();
  const mine = await text();
  await press('a');
  expect(await page.locator('.progress').textContent()).toContain('3 of 1602 judged');
  await page.reload();
  await settled();
  await press('u');
  expect([await text(), await page.getByText('1 judged').count()]).toEqual([mine, 1]);
});

it('shows markup in a text, a label and a file name as text', async () => {
  const markup = '<img src=x onerror=document.title=1><script>document.title=1</script>';
  const [label, name] = ['<b onclick=1>up</b>', '<img src=x onerror=document.title=1>.csv'];
  const { run } = await stagedRun({ [name]: `text,label\n${markup},${label}\n${markup} too,<i>\n` });
  const { page, press, text } = await open(run);
  const injected = () => page.locator('body img, body script, body i, [onclick], [onerror]').count();
  await press('5');
  expect(await text()).toBe(`${markup} today`);
  expect(await page.locator('article .label').textContent()).toBe(label);
  expect([await page.locator('h1').textContent(), await page.title()]).toEqual([name, `${name} · leaven Review`]);
  for (const keys of [['g'], ['e'], ['Escape', 'l'], ['Escape', 't']]) {
    await press(...keys);
    expect(await injected()).toBe(0);
  }
});

it('refuses a page of another origin, even one that knows the address', async () => {
  const { run } = await stagedRun();
  const { url, context } = await open(run);
  const site = createServer((_, response) => response.end('Another site'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close().closeAllConnections());
  const page = await context.newPage();
  const body = JSON.stringify({ rule: { stage: 'first' }, query: { queue: 'all', size: 1 }, move: { from: 0 } });
  const sendFrom = async (address: string) => {
    await page.goto(address);
    await page.evaluate(
      ([to, body]) => fetch(to!, { method: 'POST', mode: 'no-cors', body }).then(String, String),
      [`${url}api/apply`, body],
    );
    return (await exportRun(run)).added;
  };
  expect(await sendFrom(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`)).toBe(160);
  expect(await sendFrom(url)).toBe(0);
});

it.each([
  ['reviews.en.csv', { colorScheme: 'light' }],
  ['takeaway.zh.tsv', { colorScheme: 'dark', locale: 'zh-CN' }],
  ['support.ar.jsonl', { colorScheme: 'dark' }],
  ['topics.en.jsonl', { colorScheme: 'light', locale: 'zh-CN', viewport: { width: 420, height: 800 } }],
] as const)('has no serious accessibility finding on %s with %j', async (name, options) => {
  const { run } = await stagedRun({ [name]: readFileSync(inProject(`examples/${name}`), 'utf8') });
  const { page, press } = await open(run, options);
  await page.evaluate(axe.source);
  await press(...Array(10).fill(['a', 'r']).flat());
  const states = {
    '.suggestion': [],
    'dialog .rows li': ['s'],
    '.tree': ['Escape', '2', 'g'],
    '.editor': ['4', 'e'],
    '.options': ['Escape', 'l'],
    '.keys': ['Escape', '?'],
    '.variants li': ['Escape', 't'],
  };
  for (const [shown, keys] of Object.entries(states)) {
    await press(...keys);
    if (shown === '.variants li') await page.getByRole('checkbox', { name: /^swap/ }).check();
    await page.locator(shown).first().waitFor();
    await page.evaluate('Promise.all(document.getAnimations().map(({ finished }) => finished))');
    const { violations, passes } = await page.evaluate<axe.AxeResults>('axe.run()');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${shown}: ${id}: ${nodes[0]!.html} ${nodes[0]!.failureSummary}`)).toEqual(
      [],
    );
    expect(passes.length).toBeGreaterThan(10);
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  }
});

it('leaves Enter to a Chinese input method, and takes keys from an Arabic layout', async () => {
  const { run } = await stagedRun({ 'in.csv': 'text,label\niPhone هذا الهاتف رائع جدا,up\n这家店很好吃,down\n' });
  const { page, context, press, text, settled } = await open(run);
  const input = await context.newCDPSession(page);
  await press('2');
  expect(await page.locator('.after .text').getAttribute('dir')).toBe('rtl');
  await input.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ش', code: 'KeyA' });
  await page.getByText('1 judged').waitFor();

  await press('e');
  await input.send('Input.imeSetComposition', { text: 'zhende', selectionStart: 6, selectionEnd: 6 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '真的' });
  await settled();
  expect(await page.locator('textarea').inputValue()).toBe('这家店很好吃 真的');
  await press('Enter', 'k');
  expect(await text()).toBe('这家店很好吃 真的');
});

it('shows and edits pairs, spans and long articles', async () => {
  const { path, read } = createWorkspace();
  const article = `Ada went home.\r\n${'The report goes on and on. '.repeat(200)}`;
  const spans = [{ field: 0, start: 0, end: 3, label: 'PERSON' }];
  const examples = [{ id: '1', texts: [article, 'She left Oslo'], labels: ['follows'], spans }];
  await writeRunOf(path('run'), examples, { methods: [appending('add', { indeed: 1 })] });
  const { page, press, text } = await open(path('run'));
  expect((await text()).length).toBeLessThan(200);
  await press('f');
  expect((await text()).length).toBeGreaterThan(article.length);
  expect(await page.locator('.after .span').textContent()).toBe('AdaPERSON');

  await press('e', 'Control+Home');
  await page.keyboard.type('Then ');
  await press('Tab', 'End', 'Control+Shift+ArrowLeft', 'Tab', 'Tab');
  await page.keyboard.type('CITY');
  await press('Enter', 'Enter');
  await exportRun(path('run'), { output: path('out.jsonl'), onlyNew: true });
  expect(JSON.parse(read('out.jsonl'))).toMatchObject({
    text: `Then ${article} indeed`,
    spans: [
      { field: 0, start: 5, end: 8, label: 'PERSON' },
      { field: 1, start: 9, end: 13, label: 'CITY' },
    ],
  });
});

it('previews and applies a suggestion, sends a sheet out and in, and saves a tried recipe', async () => {
  const { run, path, leaven } = await stagedRun();
  const { page, press, settled } = await open(run);
  await press(...Array(10).fill(['a', 'r']).flat(), 's');
  await page.getByText('Removes 70 of 150 new rows.').waitFor();
  await press('Tab', 'Enter');
  await settled();
  expect((await exportRun(run)).added).toBe(80);

  const save = async (button: string, name: string) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: button }).click(),
    ]);
    await file.saveAs(path(name));
  };
  await save('Download', 'sheet.xlsx');
  await page.locator('input[type=file]').setInputFiles(path('sheet.xlsx'));
  await page.getByText('Imported 0 verdicts.').waitFor();

  await press('t');
  await page.getByLabel('Sentence').fill('the long road runs past several quiet farms');
  await page.getByRole('checkbox', { name: /^delete/ }).check();
  await page.getByRole('slider', { name: 'alpha' }).fill('0.4');
  await page.locator('pre', { hasText: 'alpha: 0.4' }).waitFor();
  expect(await page.locator('.variants del').count()).toBeGreaterThan(3);
  await save('Save as a recipe', 'tried.yaml');
  expect(leaven(['augment', 'in.csv', '-o', 'again.csv', '--recipe', 'tried.yaml']).status).toBe(0);
});
