import { expect, it } from 'vitest';
import { matchCase } from './match-case.ts';

it.each([
  ['big', 'very large'],
  ['Big', 'Very large'],
  ['BIG', 'VERY LARGE'],
  ['A', 'Very large'],
  ['大', 'very large'],
])('takes the capitals of %s', (original, wanted) => {
  expect(matchCase('very large', original)).toBe(wanted);
});
