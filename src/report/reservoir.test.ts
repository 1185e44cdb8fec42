import { expect, test } from 'vitest';
import { createRandom } from '../core/random.ts';
import { createReservoir } from './reservoir.ts';

test('every part of a stream is as likely to be drawn', () => {
  const reservoir = createReservoir<number>(2000, createRandom(1));
  for (let item = 0; item < 100_000; item++) reservoir.offer(item);
  const items = reservoir.items();
  expect(new Set(items).size).toBe(2000);
  for (const quarter of [0, 1, 2, 3]) {
    const drawn = items.filter((item) => Math.floor(item / 25_000) === quarter).length;
    expect(Math.abs(drawn - 500)).toBeLessThan(70);
  }
});
