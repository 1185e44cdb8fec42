import { expect, test } from 'vitest';
import { readDataLines } from '../data-file.ts';
import { VARIETY } from './dialects.ts';
import { ROLE } from './grammar.ts';
import { isVerb, parseGroup, WORD_CLASSES } from './group.ts';
import { CONTRASTS, NEGATORS, NUMERALS } from './patterns.ts';
import { GROUP_FILES } from './thesaurus.ts';

const lines = GROUP_FILES.flatMap(readDataLines);
let heading = '';
const groups = lines.flatMap((line) => {
  if (line[0] === '@') heading = line;
  return line[0] === '@' ? [] : [{ line, ...parseGroup(line, heading) }];
});
const linesWhere = (isWrong: (group: (typeof groups)[number]) => boolean) =>
  groups.filter(isWrong).map(({ line }) => line);

test('headings name a class and varieties', () => {
  const pattern = new RegExp(`^@ (?:${WORD_CLASSES.join('|')})(?: (?:${Object.keys(VARIETY).join('|')}|loose))*$`);
  expect(lines.filter((line) => line[0] === '@' && !pattern.test(line))).toEqual([]);
});

test('every group is well formed, and has a member to write', () => {
  const member = '[?!+~*]*[ء-ي][ء-يَّ/]*(?: [ء-ي]+)*';
  const pattern = new RegExp(
    `^${member}(?:[|>]${member})+(?:;(?:after|before|unless)(?: (?:[ء-ي]+|${Object.keys(ROLE).join('|')}))+)*$`,
  );
  expect(linesWhere(({ line }) => !pattern.test(line))).toEqual([]);
  const spell = ({ head, tail }: (typeof groups)[number]['members'][number]) => [head, ...tail].join(' ');
  expect(linesWhere(({ members }) => new Set(members.map(spell)).size < members.length)).toEqual([]);
});

test('verbs are given in the present tense', () => {
  expect(
    linesWhere(({ wordClass, members }) => isVerb(wordClass) && members.some(({ head }) => head[0] !== 'ي')),
  ).toEqual([]);
});

test('the nouns of a group have one gender', () => {
  const isMixed = (members: { head: string }[]) =>
    new Set(members.map(({ head }) => /ة$|^(?:فوضى|بغضاء|بنت|أم|أخت|تكنولوجيا|فيزا|دعوى|طوموبيل)$/.test(head))).size >
    1;
  expect(linesWhere(({ wordClass, members }) => wordClass === 'noun' && isMixed(members))).toEqual([]);
});

test('no group adds or removes a negator, a contrast or a number', () => {
  const guarded = (text: string) =>
    [NEGATORS, CONTRASTS, NUMERALS].flatMap((pattern) => text.match(pattern) ?? []).join();
  const differ = ({ members }: (typeof groups)[number]) =>
    new Set(members.map(({ head, tail }) => guarded([head, ...tail].join(' ')))).size > 1;
  expect(linesWhere(differ)).toEqual([]);
});

test('grammar.txt names only known roles', () => {
  expect(readDataLines('ar/grammar.txt').filter((line) => !(line.split(':')[0]! in ROLE))).toEqual([]);
});

test.each(['fixed-pairs', 'kinds'])('%s.txt has one line for each first word', (name) => {
  const heads = readDataLines(`ar/${name}.txt`).map((line) => line.split(':')[0]);
  expect(heads.filter((head, at) => heads.indexOf(head) < at)).toEqual([]);
});
