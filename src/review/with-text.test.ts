import { expect, it } from 'vitest';
import { withText } from './with-text.ts';

const row = { texts: ['to New York now'], labels: [], spans: [{ field: 0, start: 3, end: 11, label: 'CITY' }] };

it.each([
  ['fly to New York now', ['New York']],
  ['to New Big York now', ['New Big York']],
  ['via New York today', ['New York']],
  ['to Oslo now', ['Oslo']],
  ['towards Oslo', []],
])('moves a span into "%s"', (text, expected) => {
  expect(withText(row, 0, text).spans.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});
