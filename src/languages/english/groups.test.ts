import { expect, test } from 'vitest';
import { createConditions } from './condition.ts';
import { type Group, parseGroup, RULE_FILES, readRuleFile } from './groups.ts';
import { CONTRASTS, NEGATORS, NUMERALS } from './meaning-patterns.ts';
import { toAmerican } from './spelling.ts';
import { readWordClasses } from './word-classes.ts';

const groups: Group[] = [];
for (const file of [...RULE_FILES, 'openings'])
  readRuleFile(file, (line, section) => groups.push(parseGroup(line, section)));
const rules = groups.filter(({ section }) => section.part !== 'fixed' && section.part !== 'opening');
const phrasesOf = ({ sources, targets }: Group) => [...new Set([...sources, ...targets])];

test('every phrase is in lower case and American spelling', () => {
  const isOdd = (phrase: string) =>
    !/^[a-zé'-]+(?:;? [a-z'-]+)*;?$/.test(phrase.replace(/\b[XY](?::[^ ]+)?/g, 'x')) || toAmerican(phrase) !== phrase;
  expect(groups.flatMap(phrasesOf).filter(isOdd)).toEqual([]);
});

test('every group offers another phrase, and a deletion is alone in its group', () => {
  expect(rules.filter((group) => phrasesOf(group).length < 2)).toEqual([]);
  expect(rules.filter(({ targets }) => targets.includes('-') && targets.length > 1)).toEqual([]);
});

test('no rule holds a negator, a contrast word or a numeral', () => {
  const marked = (phrase: string) => [NEGATORS, CONTRASTS, NUMERALS].some((pattern) => phrase.match(pattern));
  expect(rules.flatMap(phrasesOf).filter(marked)).toEqual([]);
});

test('every condition compiles, and a misspelt class does not', () => {
  const conditionOf = createConditions(readWordClasses().lists, (noun) => `${noun}s`);
  for (const { condition, section } of groups) {
    expect([conditionOf(condition), conditionOf(section.condition)]).toEqual([
      expect.any(Function),
      expect.any(Function),
    ]);
  }
  expect(() => conditionOf('_ NUON')).toThrow('NUON');
});
