import { expect, test } from 'vitest';
import { hidePaths } from './hide-paths.ts';

test.each([
  ['Left out: 3 rows of /home/me/my data/test.csv with no label.', 'Left out: 3 rows of test.csv with no label.'],
  ['The rows in C:\\Users\\me\\out.run were made by eda.', 'The rows in out.run were made by eda.'],
  ['Rows of ../a/b.csv are not scored: "and/or", "x\\y".', 'Rows of b.csv are not scored: "and/or", "x\\y".'],
])('%s', (sentence, hidden) => expect(hidePaths(sentence)).toBe(hidden));

test('a known path goes whole, whatever is in it', () => {
  expect(hidePaths('my "secret" work/a.csv: too few rows', ['my "secret" work/a.csv'])).toBe('a.csv: too few rows');
});
