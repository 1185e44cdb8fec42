import { expect, it } from 'vitest';
import { readDataLines } from '../data-file.ts';
import { readLockedWords } from './locked-words.ts';
import { parseExpressions } from './parse-expressions.ts';
import { LANGUAGES_WITH_EXPRESSIONS } from './phrase-book.ts';

const optionsOf = (...lines: string[]) =>
  Object.fromEntries(parseExpressions(lines).map(({ phrase, options }) => [phrase, options]));

it('reads groups, one-way options and shields', () => {
  expect(optionsOf('a | b > c', '! d e | f')).toEqual({ a: ['b', 'c'], b: ['a', 'c'], 'd e': [], f: [] });
});

it('reads conditions', () => {
  expect(parseExpressions(['+ ^ a > b $'])).toEqual([
    { phrase: 'a', options: ['b'], affirmative: true, opensClause: true, closesClause: true },
  ]);
});

it('pairs endings, and gives no option to a form that hides its gender', () => {
  expect(optionsOf('{o} = o,a', 'rápid{o} | veloz{,}')).toEqual({ rápido: ['veloz'], rápida: ['veloz'], veloz: [] });
});

it('refuses endings that do not pair up', () => {
  expect(() => parseExpressions(['a{x,y} | b{x,y,z}'])).toThrow('do not pair up');
});

it.each(LANGUAGES_WITH_EXPRESSIONS)('%s: no option changes a negator, a contrast or a number', (code) => {
  const { negators, contrasts, numerals } = readLockedWords(code, code !== 'ja');
  const locked = (text: string) => [text.match(negators)?.length, text.match(contrasts)?.length, text.match(numerals)];
  const expressions = parseExpressions(readDataLines(`generic/expressions/${code}.txt`));
  expect(expressions.length).toBeGreaterThan(400);
  for (const { phrase, options } of expressions) {
    for (const text of [phrase, ...options]) {
      expect(text).not.toMatch(/[{}|>$^+!]|^ | $| {2}|^$/);
      expect(locked(text), `${phrase} > ${text}`).toEqual(locked(phrase));
    }
  }
});
