import type { Rewording } from '../../core/language.ts';
import { type Condition, parseCondition } from './condition.ts';
import { type Register, suiting } from './register.ts';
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
  /** The user's own synonyms are taken as they are. */
  builtIn: boolean;
  /** The cache of `optionsIn`. */
  fitted: (readonly string[] | undefined)[];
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
      builtIn: true,
      fitted: [],
    };
  };
}

const SCRIPT_KEYS: Record<Script, number> = { simplified: 0, traditional: 3, common: 6 };
const REGISTER_KEYS: Record<Register, number> = { neutral: 0, spoken: 1, written: 2 };

/** The options of a rule that suit a row, in its script. */
export function optionsIn(rule: Rule, script: Script, register: Register): readonly string[] {
  const key = SCRIPT_KEYS[script] + REGISTER_KEYS[register];
  rule.fitted[key] ??= spellIn(script, rule.builtIn ? suiting(register, rule.options) : rule.options);
  return rule.fitted[key];
}
