import { expect, test } from 'vitest';
import { tableFromRecords, toRecords } from './records.ts';
import { doubled } from './scratch.test-support.ts';

test('strings are unlabelled rows', () => {
  const table = tableFromRecords(['a fine day']);
  expect(table.task).toBe('unlabelled');
  expect(toRecords(table, doubled(table))).toEqual([{ text: 'a fine day' }, { text: 'a fine day!' }]);
});

test('rows keep their values, and share no list with each other or the input', () => {
  const row = { id: 2n ** 70n, review: 'a fine day', tags: ['a'], seen: new Date(0) };
  const table = tableFromRecords([row]);
  const [original, added] = toRecords(table, doubled(table));
  expect([original, added]).toEqual([row, { ...row, review: 'a fine day!' }]);
  expect(new Set([row.tags, original!.tags, added!.tags]).size).toBe(3);
});

test('a row that contains itself is refused', () => {
  const row: Record<string, unknown> = { text: 'a fine day' };
  row.self = row;
  expect(() => tableFromRecords([row])).toThrow(/row 1: .*levels of nesting/);
});
