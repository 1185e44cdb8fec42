import { readDataLines } from '../data-file.ts';
import { indexLines, type Listing } from './index-lines.ts';
import { createRuleParser, parseSection, type Rule, type Section } from './rule.ts';
import type { UserSynonyms } from './user-synonyms.ts';
import type { WordClasses } from './word-classes.ts';

/** What the lexicons hold for a string of characters. */
export interface Entry {
  form: string;
  listings: Listing[];
  /** The caches of `Rulebook.rules`. */
  sure: Rule[] | undefined;
  unsure: Rule[] | undefined;
  /** Some longer phrase may begin with it. */
  continues: boolean;
}

type Tier = 'sure' | 'unsure';

const SURE = 0.75;

export interface Rulebook {
  /** The user's synonyms come first among the sure rules. */
  rules(entry: Entry, tier: Tier): Rule[];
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
    const listings = index.find(form);
    const continues = index.mayBegin(form);
    if (listings.length === 0 && !continues && !user.groups.has(form)) return undefined;
    entries.set(form, { form, listings, continues, sure: undefined, unsure: undefined });
    return entries.get(form);
  }

  function parse({ form, listings }: Entry, sure: boolean): Rule[] {
    const usersRule = sure && user.ruleFor(form);
    const rules = usersRule ? [usersRule] : [];
    for (const { line, source } of listings) {
      const section = sections[line]!;
      if (section.confidence >= SURE === sure) rules.push(parseRule(lines[line]!, source, section));
    }
    return rules;
  }

  return {
    entry,
    longer: ({ form }, word) => (index.mayJoin(form, word) ? entry(form + word) : undefined),
    rules(known, tier) {
      if (tier === 'sure') known.sure ??= parse(known, true);
      else known.unsure ??= parse(known, false);
      return (tier === 'sure' ? known.sure : known.unsure)!;
    },
  };
}
