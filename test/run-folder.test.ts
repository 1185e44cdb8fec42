import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { augment, readRun } from '../src/api/index.ts';
import { undo } from './support/variants.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

const REVIEWS = inProject('examples/reviews.en.csv');
const failing = [{ name: 'failing', vary: () => JSON.parse('{') }];

it('holds every candidate with its parent and edits, and what the summary counted', async () => {
  const { path } = createWorkspace();
  const { summary, run } = await augment(REVIEWS, { recipe: 'eda', output: path('more.csv') });
  expect(run).toBe(path('more.csv.run'));
  const stored = readRun(run!);
  expect(stored.manifest).toMatchObject({ format: 1, signature: summary.signature, summary: { added: summary.added } });
  const originals = new Map([...stored.originals()].map(({ id, texts }) => [id, texts[0]]));
  const [rows, rejected] = [[...stored.rows()], [...stored.rejected()]];
  expect(rows).toHaveLength(summary.added);
  expect(rejected.filter(({ reason }) => reason === 'duplicate')).toHaveLength(summary.rejected.duplicate!);
  expect(new Set([...rows, ...rejected].map(({ id }) => id)).size).toBe(rows.length + rejected.length);
  for (const row of [...rows, ...rejected]) expect(undo(row)).toBe(originals.get(row.parent));
});

it('reproduces its run', async () => {
  const { path, read } = createWorkspace();
  const options = { recipe: 'typing', seed: 9, ratio: 1.5, alpha: 0.2, protect: ['room'], classes: ['mixed'] };
  const first = await augment(REVIEWS, { ...options, output: path('a.csv') });
  const again = await augment(REVIEWS, { recipe: first.run, output: path('b.csv') });
  expect([read('b.csv'), again.summary.signature]).toEqual([read('a.csv'), first.summary.signature]);
});

it('signs differently whatever changes the rows', async () => {
  const { path } = createWorkspace({ 'words.txt': 'day date\n' });
  const changes = [
    {},
    { seed: 2 },
    { n: 3 },
    { protect: ['day'] },
    { holdout: [['x']] },
    { synonyms: [path('words.txt')] },
  ];
  const runs = [augment(['a fine morning']), ...changes.map((options) => augment(['a fine day'], options))];
  expect(new Set((await Promise.all(runs)).map(({ summary }) => summary.signature)).size).toBe(runs.length);
});

it("replaces an earlier run, but not the user's files beside it, and not on failure", async () => {
  const { path, list, read } = createWorkspace();
  const output = path('more.csv');
  await augment(REVIEWS, { output });
  writeFileSync(path('more.csv.run/notes.txt'), 'mine');
  const { summary } = await augment(REVIEWS, { output, n: 1 });
  const written = read('more.csv');
  await expect(augment(REVIEWS, { output, methods: failing })).rejects.toThrow(SyntaxError);
  expect([...readRun(path('more.csv.run')).rows()]).toHaveLength(summary.added);
  expect(list('more.csv.run')).toEqual(['manifest.json', 'notes.txt', 'originals', 'recipe.json', 'rejected', 'rows']);
  expect(read('more.csv')).toBe(written);
});

it('leaves nothing behind when a first run fails', async () => {
  const { path, list } = createWorkspace();
  await expect(augment(REVIEWS, { output: path('more.csv'), methods: failing })).rejects.toThrow(SyntaxError);
  expect(list()).toEqual([]);
});

it('refuses a folder whose files it would replace', async () => {
  const { path, folder, read } = createWorkspace({ 'manifest.json': '{"name":"my app"}' });
  await expect(augment(REVIEWS, { output: path('more.csv'), run: folder })).rejects.toThrow('not a run folder');
  expect(read('manifest.json')).toBe('{"name":"my app"}');
  mkdirSync(path('run/rows'), { recursive: true });
  await expect(augment(REVIEWS, { output: path('run/rows/x.csv'), run: path('run') })).rejects.toThrow('would replace');
});

it('refuses a later format', () => {
  const { folder } = createWorkspace({ 'manifest.json': '{"kind":"leaven-run","format":2,"leaven":"9.0.0"}' });
  expect(() => readRun(folder)).toThrow('Upgrade leaven');
});
