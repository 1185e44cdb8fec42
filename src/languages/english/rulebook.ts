import type { Rewording } from '../../core/language.ts';
import type { Condition } from './condition.ts';
import type { Group } from './groups.ts';
import { FORMS_OF, type Inflection } from './inflection.ts';
import { toAmerican } from './spelling.ts';
import { TAGS } from './tags.ts';

/** The options of one kind for a phrase in one form. */
export interface Choice {
  kind: Rewording['kind'];
  options: string[];
  /** No option has a capital, comma or apostrophe that must follow the row's style. */
  isPlain: boolean;
}

/** One phrase of a group, as it is spelled in one or more of its forms. */
export interface Pattern {
  group: Group;
  source: string;
  keys: string[];
  forms: number;
  conditions: [Condition, Condition] | undefined;
  /** By the forms that the sentence leaves open. */
  choices: Map<number, Choice[]> | undefined;
}

/** The patterns that begin with one word. */
export interface Patterns {
  alone: Pattern[];
  bySecondWord: Map<string, Pattern[]> | undefined;
}

const NO_PATTERNS: Patterns = { alone: [], bySecondWord: undefined };
const AS_WRITTEN = [TAGS.BASE];
const INFLECTED: Record<string, readonly number[]> = { ...FORMS_OF, fixed: [TAGS.BASE, TAGS.S] };

export function findPatterns(key: string, groupsOf: (word: string) => Group[], inflection: Inflection): Patterns {
  const found: Pattern[] = [];
  for (const lemma of new Set(inflection.possibleLemmas(key))) {
    for (const group of groupsOf(lemma)) {
      const { part } = group.section;
      for (const source of group.sources) {
        if (!source.startsWith(lemma) || (source.length > lemma.length && source[lemma.length] !== ' ')) continue;
        let last: Pattern | undefined;
        for (const form of INFLECTED[part] ?? AS_WRITTEN) {
          const keys = inflection.inflect(source, part, form).split(' ');
          if (keys[0] !== key) continue;
          if (last && last.keys.join() === keys.join()) last.forms |= form;
          else {
            last = { group, source, keys, forms: form, conditions: undefined, choices: undefined };
            found.push(last);
          }
        }
      }
    }
  }
  if (found.length === 0) return NO_PATTERNS;
  const patterns: Patterns = { alone: [], bySecondWord: undefined };
  for (const pattern of found) {
    const second = pattern.keys[1];
    if (second === undefined) patterns.alone.push(pattern);
    else {
      patterns.bySecondWord ??= new Map();
      patterns.bySecondWord.set(second, [...(patterns.bySecondWord.get(second) ?? []), pattern]);
    }
  }
  return patterns;
}

function isSubsequence(short: readonly string[], long: readonly string[]): boolean {
  let matched = 0;
  for (const word of long) if (word === short[matched]) matched++;
  return matched === short.length;
}

/** The options for a pattern. Where the sentence leaves its form open, only those that are right in every form. */
export function choicesFor(pattern: Pattern, forms: number, { inflect }: Inflection): Choice[] {
  pattern.choices ??= new Map();
  const known = pattern.choices.get(forms);
  if (known) return known;
  const { part, isUsers } = pattern.group.section;
  const open = (FORMS_OF[part] ?? AS_WRITTEN).filter((form) => form & forms);
  const choices: Choice[] = [];
  for (const target of pattern.group.targets) {
    const plain = isUsers ? toAmerican(target.toLowerCase()) : target;
    if (plain.replace(/[- ]/g, '') === pattern.source.replace(/[- ]/g, '')) continue;
    const [spelled, ...others] = open.map((form) => inflect(target, part, form));
    if (spelled === undefined || others.some((other) => other !== spelled)) continue;
    // A comma parts the phrases of a line, so one within a phrase is written as a semicolon.
    const option = spelled === '-' ? '' : spelled.replaceAll(';', ',');
    const words = option.match(/[^ ,]+/g) ?? [];
    const kind = isSubsequence(words, pattern.keys)
      ? 'delete'
      : isSubsequence(pattern.keys, words)
        ? 'insert'
        : 'replace';
    if (!choices.some((choice) => choice.kind === kind)) choices.push({ kind, options: [], isPlain: true });
    const choice = choices.find((other) => other.kind === kind)!;
    choice.options.push(option);
    choice.isPlain &&= !/[,']|\bi\b/.test(option);
  }
  pattern.choices.set(forms, choices);
  return choices;
}
