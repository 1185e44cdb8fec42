import { Converter } from 'opencc-js/cn2t';
import { describe, expect, it } from 'vitest';
import { readDataLines } from '../data-file.ts';
import { meaningMarks } from './meaning-patterns.ts';
import { createRuleParser, parseSection, type Section } from './rule.ts';
import { LEXICONS } from './rulebook.ts';
import { scriptOf } from './script.ts';
import { toTraditional } from './to-traditional.ts';
import { readWordClasses } from './word-classes.ts';

const parseRule = createRuleParser(readWordClasses());
const rules = LEXICONS.flatMap((lexicon) => {
  let section: Section;
  return readDataLines(`zh/${lexicon}.txt`).flatMap((line) => {
    if (line[0] === '[') {
      section = parseSection(line);
      return [];
    }
    const sources = line.split(/ [>|] /)[0]!.split(' ');
    return sources.map((source) => ({ line, source, ...parseRule(line, source, section) }));
  });
});
const linesWhere = (faulty: (rule: (typeof rules)[number]) => boolean) => [
  ...new Set(rules.filter(faulty).map(({ line }) => line)),
];

describe('the Chinese lexicons', () => {
  it('hold thousands of groups', () => {
    expect(linesWhere(({ kind }) => kind === 'replace').length).toBeGreaterThan(3000);
  });

  it('give each word a known kind, a confidence and other words', () => {
    const kinds = ['replace', 'insert', 'delete', 'swap'];
    expect(linesWhere(({ kind, confidence }) => !kinds.includes(kind) || !(confidence > 0 && confidence <= 1))).toEqual(
      [],
    );
    expect(linesWhere(({ options, source }) => options.length === 0 || options.includes(source))).toEqual([]);
  });

  it('use only the slots that their frame has', () => {
    const slotsOf = (text: string) => text.split('{').length - 1;
    expect(linesWhere(({ source, options }) => options.some((o) => slotsOf(o) !== slotsOf(source)))).toEqual([]);
  });

  it('never add or remove a negator, a contrast word or a number', () => {
    // Stricter than NEGATORS: a character of negation counts wherever it stands, except in these few words.
    const negating = (text: string) =>
      text
        .replace(/不[错赖管少断久]|未来|对不起|了不起|差不多|无论|[特区分级类告识性个差辨]别|别[的人墅]/g, '')
        .match(/[不没未无勿别]/g)?.length;
    const marks = (text: string) => `${meaningMarks(text)} ${negating(text)}`;
    const changed = linesWhere(({ kind, source, options }) =>
      options.some((option) => marks(option) !== marks(kind === 'insert' ? '' : source)),
    );
    expect(changed).toEqual([]);
  });

  it('are in simplified characters, and turn traditional as OpenCC would turn them', () => {
    const options = [...new Set(rules.flatMap((rule) => rule.options))];
    const convert = Converter({ from: 'cn', to: 'tw' });
    expect(options.filter((option) => scriptOf(option) === 'traditional')).toEqual([]);
    expect(options.map(toTraditional)).toEqual(options.map((option) => convert(option)));
  });
});
