import { readDataLines } from '../data-file.ts';
import { indexLines } from './index-lines.ts';
import { createRuleParser, parseSection, type Rule, type Section } from './rule.ts';
import type { UserSynonyms } from './user-synonyms.ts';
import type { WordClasses } from './word-classes.ts';

/** What the lexicons hold for a string of characters. */
export interface Entry {
  form: string;
  rules: Rule[];
  /** Some longer phrase may begin with it. */
  continues: boolean;
}

export interface Rulebook {
  entry(form: string): Entry | undefined;
  /** The entry of a phrase that goes on with one more word. */
  longer(entry: Entry, word: string): Entry | undefined;
}

export const LEXICONS = [
  'function-words',
  'adjectives',
  'verbs',
  'nouns',
  'talk',
  'reviews',
  'news',
  'requests',
  'written',
  'headlines',
  'everyday',
  'advice',
  'grammar',
  'second-choices',
];

/** A line is parsed when a row first uses one of its words. */
export function readRulebook(classes: WordClasses, user: UserSynonyms, builtInSynonyms: boolean): Rulebook {
  const lines: string[] = [];
  const sections: Section[] = [];
  for (const lexicon of LEXICONS) {
    let section: Section | undefined;
    for (const line of readDataLines(`zh/${lexicon}.txt`)) {
      if (line[0] === '[') section = parseSection(line);
      else if (section && (builtInSynonyms || section.kind !== 'replace')) {
        lines.push(line);
        sections.push(section);
      }
    }
  }

  const index = indexLines(lines);
  const parseRule = createRuleParser(classes);
  const entries = new Map<string, Entry>();

  function entry(form: string): Entry | undefined {
    const known = entries.get(form);
    if (known) return known;
    const usersRule = user.ruleFor(form);
    const rules = usersRule ? [usersRule] : [];
    for (const { line, source } of index.find(form)) rules.push(parseRule(lines[line]!, source, sections[line]!));
    const continues = index.mayBegin(form);
    if (rules.length === 0 && !continues) return undefined;
    entries.set(form, { form, rules, continues });
    return entries.get(form);
  }

  return { entry, longer: ({ form }, word) => (index.mayJoin(form, word) ? entry(form + word) : undefined) };
}
