import { expect, it } from 'vitest';
import { scheduleMethods } from './schedule.ts';

it('gives each method its share in every short stretch', () => {
  const cycle = scheduleMethods([2, 1, 1]);
  for (let at = 0; at + 4 <= cycle.length; at++) expect(cycle.slice(at, at + 4).sort()).toEqual([0, 0, 1, 2]);
});

it('gives even the lightest method a turn', () => {
  expect(scheduleMethods([1, 1e-9])).toContain(1);
});
