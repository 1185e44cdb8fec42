import { readDataLines } from '../data-file.ts';
import { anchorOf, createRuleParser, parseSection, type Rule, type Section } from './rule.ts';
import type { UserSynonyms } from './user-synonyms.ts';
import type { WordClasses } from './word-classes.ts';

/** What the lexicons hold for a string of characters. */
export interface Entry {
  rules: Rule[];
  /** Some longer phrase begins with it. */
  continues: boolean;
}

export interface Rulebook {
  entry(form: string): Entry | undefined;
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
  'grammar',
  'second-choices',
];

interface Listing {
  line: string;
  source: string;
  section: Section;
  next: Listing | undefined;
}

/** Only indexes the lexicons. A line is parsed when a row first uses one of its words. */
export function readRulebook(classes: WordClasses, user: UserSynonyms, builtInSynonyms: boolean): Rulebook {
  const listings = new Map<string, Listing>();
  const beginnings = new Set<string>();
  for (const lexicon of LEXICONS) {
    let section: Section | undefined;
    for (const line of readDataLines(`zh/${lexicon}.txt`)) {
      if (line[0] === '[') section = parseSection(line);
      else if (section && (builtInSynonyms || section.kind !== 'replace')) {
        for (const source of line.split(' ')) {
          if (source === '>' || source === '|') break;
          const anchor = anchorOf(source);
          listings.set(anchor, { line, source, section, next: listings.get(anchor) });
          for (let length = 1; length < anchor.length; length++) beginnings.add(anchor.slice(0, length));
        }
      }
    }
  }

  const parseRule = createRuleParser(classes);
  const entries = new Map<string, Entry>();
  return {
    entry(form) {
      let entry = entries.get(form);
      if (entry) return entry;
      const rules: Rule[] = [];
      for (let listing = listings.get(form); listing; listing = listing.next) {
        rules.unshift(parseRule(listing.line, listing.source, listing.section));
      }
      const usersRule = user.ruleFor(form);
      if (usersRule) rules.unshift(usersRule);
      const continues = beginnings.has(form);
      if (rules.length === 0 && !continues) return undefined;
      entry = { rules, continues };
      entries.set(form, entry);
      return entry;
    },
  };
}
