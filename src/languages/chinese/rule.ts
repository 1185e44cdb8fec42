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

/** The classes of `{any}`. */
export const ANY_WORD = -1;
const SLOT = /(\{[^}]+\})/;

export function parseSection(heading: string): Section {
  const [kind, confidence, ...conditions] = heading.replace(/[[\]]/g, '').split(' ');
  return { kind: kind as Section['kind'], confidence: Number(confidence), conditions };
}

function parseSlot(notation: string, classes: WordClasses): Slot {
  const names = notation.replace(/[{}+]/g, '').split('/');
  const mask = names[0] === 'any' ? ANY_WORD : names.reduce((bits, name) => bits | classes.bit(name), 0);
  return { classes: mask, run: notation.includes('+') };
}

/** Gives a parser that makes a rule of a line for one of the line's words. */
export function createRuleParser(classes: WordClasses): (line: string, source: string, section: Section) => Rule {
  const parsed = new Map<string, Condition>();
  const condition = (notation: string): Condition => {
    if (!parsed.has(notation)) parsed.set(notation, parseCondition(notation, classes));
    return parsed.get(notation)!;
  };

  // Most lines are parsed before this code is optimised, when spreading and destructuring arrays is slow.
  return (line, source, section) => {
    const { kind, confidence } = section;
    const halves = line.split(' | ');
    const sides = halves[0]!.split(' > ');
    const own = halves[1];
    const atEnd = sides[1]?.[0] === '+';
    const targets = (atEnd ? sides[1]!.replaceAll('+', '') : sides[1])?.split(' ') ?? [];
    const framed = source.includes('{');
    const parts = framed ? source.split(SLOT).filter(Boolean) : [source];
    const before = source[0] === '{' ? parseSlot(parts.shift()!, classes) : undefined;
    const peers = kind === 'replace' && !framed ? sides[0]!.split(' ').filter((peer) => peer !== source) : [];
    return {
      kind,
      confidence,
      conditions: (own ? own.split(' ').concat(section.conditions) : section.conditions).map(condition),
      general: own === undefined,
      before,
      after: parts.slice(1).map((part) => (part[0] === '{' ? parseSlot(part, classes) : part)),
      atEnd,
      options: kind === 'delete' ? [''] : peers.concat(targets),
      spelled: {},
    };
  };
}

export function optionsIn(rule: Rule, script: Script): readonly string[] {
  if (script === 'simplified') return rule.options;
  rule.spelled[script] ??= spellIn(script, rule.options);
  return rule.spelled[script];
}
