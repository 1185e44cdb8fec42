import type { Rewording } from '../../core/language.ts';
import { type Condition, parseCondition } from './condition.ts';
import { type Script, spellIn } from './script.ts';
import type { WordClasses } from './word-classes.ts';

/** A heading such as `[replace 0.9] !的_`, which holds for the lines under it. */
export interface Section {
  kind: Rewording['kind'];
  confidence: number;
  conditions: string[];
}

/** `{adj}` is one word of a class, and `{noun/name+}` is a run of them. */
export interface Slot {
  classes: number;
  run: boolean;
}

/** One line of a lexicon, as it applies to one of its words. */
export interface Rule {
  kind: Rewording['kind'];
  confidence: number;
  conditions: Condition[];
  /** The line adds no condition to its section's, so its words are synonyms anywhere. */
  general: boolean;
  /** The slot before the word by which the rule was found, and what must follow that word. */
  before: Slot | undefined;
  after: (Slot | string)[];
  /** Where an insertion goes. */
  atEnd: boolean;
  /** Simplified. `{1}` and `{2}` stand for what the slots matched. */
  options: readonly string[];
  spelled: Partial<Record<Script, readonly string[]>>;
}

const SLOT = /(\{[^}]+\})/;

export function parseSection(heading: string): Section {
  const [kind, confidence, ...conditions] = heading.replace(/[[\]]/g, '').split(' ');
  return { kind: kind as Section['kind'], confidence: Number(confidence), conditions };
}

/** The first literal stretch of a word or frame, by which its rules are found. */
export function anchorOf(source: string): string {
  return source.includes('{') ? source.split(SLOT).find((part) => part && part[0] !== '{')! : source;
}

function parseSlot(notation: string, classes: WordClasses): Slot {
  const names = notation.replace(/[{}+]/g, '').split('/');
  return { classes: names.reduce((mask, name) => mask | classes.bit(name), 0), run: notation.includes('+') };
}

/** Gives a parser that makes a rule of a line for one of the line's words. */
export function createRuleParser(classes: WordClasses): (line: string, source: string, section: Section) => Rule {
  const parsed = new Map<string, Condition>();
  const condition = (notation: string): Condition => {
    if (!parsed.has(notation)) parsed.set(notation, parseCondition(notation, classes));
    return parsed.get(notation)!;
  };

  return (line, source, { kind, confidence, conditions }) => {
    const [words, own] = line.split(' | ') as [string, string?];
    const [peers, targets = []] = words.split(' > ').map((side) => side.split(' ')) as [string[], string[]?];
    const parts = source.split(SLOT).filter(Boolean);
    const before = parts[0]![0] === '{' ? parseSlot(parts.shift()!, classes) : undefined;
    const others = kind === 'replace' && !source.includes('{') ? peers.filter((peer) => peer !== source) : [];
    return {
      kind,
      confidence,
      conditions: [...(own?.split(' ') ?? []), ...conditions].map(condition),
      general: own === undefined,
      before,
      after: parts.slice(1).map((part) => (part[0] === '{' ? parseSlot(part, classes) : part)),
      atEnd: targets[0]?.[0] === '+',
      options: kind === 'delete' ? [''] : [...others, ...targets.map((target) => target.replace('+', ''))],
      spelled: {},
    };
  };
}

export function optionsIn(rule: Rule, script: Script): readonly string[] {
  if (script === 'simplified') return rule.options;
  rule.spelled[script] ??= spellIn(script, rule.options);
  return rule.spelled[script];
}
