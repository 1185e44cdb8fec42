import { expect, it } from 'vitest';
import { augment } from '../src/api/index.ts';
import { createRandom, sample } from '../src/core/random.ts';
import { drawSample } from '../src/review/draw-sample.ts';
import { rowsToRead, shareInterval } from '../src/review/estimate-share.ts';
import { suggestRule } from '../src/review/suggest-rule.ts';
import { indexRun } from '../src/store/index-run.ts';
import { appending } from './support/review.ts';
import { createWorkspace } from './support/workspace.ts';

it("gives Wilson's interval", () => {
  // scipy.stats.binomtest(81, 100).proportion_ci(method='wilson')
  const [low, high] = shareInterval(81, 100);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.7222', '0.8749']);
  expect([shareInterval(0, 0, 9), shareInterval(6, 8, 8)]).toEqual([
    [0, 1],
    [0.75, 0.75],
  ]);
});

it.each([
  [0.9, 50, 2000],
  [0.6, 20, 2000],
  [0.8, 150, 200],
])('covers a true share of %d about 95 times in 100, reading %i of %i rows', (share, read, rows) => {
  const random = createRandom(1);
  const all = Array.from({ length: rows }, (_, at) => at < share * rows);
  const covers = Array.from({ length: 2000 }, () => {
    const [low, high] = shareInterval(sample(all, read, random).filter(Boolean).length, read, rows);
    return low <= share && share <= high;
  });
  expect(covers.filter(Boolean).length / 2000).toSatisfy((covered: number) => covered > 0.925 && covered < 0.98);
});

it('says how many more rows to read', () => {
  expect(rowsToRead(10, 20, 1e6) + 20).toBe(381);
  expect(rowsToRead(10, 20, 100)).toBeLessThan(80);
  expect([rowsToRead(480, 500, 1e6), rowsToRead(0, 0, 0), rowsToRead(3, 7, 7)]).toEqual([0, 0, 0]);
});

it('seldom suggests a threshold when the scores say nothing', () => {
  const random = createRandom(2);
  const stage = { name: 's', keep: true, methods: [], guards: [{ use: 'a' }, { use: 'b' }] };
  const noise = () => Array.from({ length: 100 }, () => ({ good: random() < 0.8, scores: [random(), random()] }));
  expect(Array.from({ length: 500 }, () => suggestRule(stage, noise())).filter(Boolean).length).toBeLessThan(25);
});

it('gives each class and method its share of every stretch from the start, in an order that the seed sets', async () => {
  const { path } = createWorkspace();
  const rows = Array.from({ length: 500 }, (_, at) => ({ text: `row ${at}`, label: at < 50 ? 'rare' : 'common' }));
  const methods = [appending('one', { a: 1 }), appending('three', { b: 1, c: 1, d: 1 })];
  const draw = async (seed: number) => {
    const index = indexRun((await augment(rows, { methods, seed, run: path(`run${seed}`) })).run!);
    return Array.from(drawSample(index).get('custom')!, (at) => index.row(at));
  };
  const order = await draw(1);
  expect(new Set(order.map(({ id }) => id)).size).toBe(2000);
  for (const size of [40, 80, 333]) {
    const count = (isRare: boolean, method: string) =>
      order.slice(0, size).filter((row) => Number(row.parent) <= 50 === isRare && row.method === method).length;
    expect(Math.abs(count(true, 'one') - size * 0.025)).toBeLessThan(1.5);
    expect(Math.abs(count(false, 'three') - size * 0.675)).toBeLessThan(2.5);
  }
  const middle = order.slice(0, 200).reduce((sum, { parent }) => sum + Number(parent), 0) / 200;
  expect(Math.abs(middle - 250)).toBeLessThan(30);
  expect((await draw(2)).slice(0, 9).map(({ parent }) => parent)).not.toEqual(
    order.slice(0, 9).map(({ parent }) => parent),
  );
});
