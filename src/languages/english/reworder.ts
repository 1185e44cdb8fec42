import type { Range } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import type { Condition } from './condition.ts';
import { fitOptions, withArticle } from './fit-options.ts';
import { FORMS_OF, type Inflection } from './inflection.ts';
import type { RowStyle } from './row-style.ts';
import { type Choice, choicesFor, type Pattern, type Patterns } from './rulebook.ts';
import type { Token } from './token.ts';

export interface Rules {
  patternsOf(word: Token): Patterns;
  conditionOf(source: string): Condition;
  inflection: Inflection;
}

/** Adding or dropping a word teaches a model less than a new word does. */
const WEIGHTS: Record<Rewording['kind'], number> = { replace: 1, swap: 1, delete: 0.75, insert: 0.6 };

/** The last word of the pattern, if the text has it here with single spaces and no frozen word. */
function lastWordOf(text: string, first: Token, keys: readonly string[]): Token | undefined {
  let last = first;
  for (let at = 1; at < keys.length; at++) {
    const next = last.after;
    if (next.key !== keys[at] || next.frozen || next.start !== last.end + 1 || text[last.end] !== ' ') return undefined;
    last = next;
  }
  return last;
}

function holds(pattern: Pattern, first: Token, last: Token, { conditionOf }: Rules): boolean {
  pattern.conditions ??= [conditionOf(pattern.group.section.condition), conditionOf(pattern.group.condition)];
  return pattern.conditions[1](first, last) && pattern.conditions[0](first, last);
}

/** The forms of the pattern that the sentence leaves open. */
export function openForms(pattern: Pattern, first: Token): number {
  return (pattern.group.section.part === 'verb' && pattern.forms & first.tags) || pattern.forms;
}

/** Finds every place where a rule holds, less those that would take a fixed expression apart. */
export function applyRules(text: string, words: readonly Token[], style: RowStyle, rules: Rules): Rewording[] {
  const found: Rewording[] = [];
  // Of the fixed expressions begun so far, the one that reaches furthest.
  let fixed: Range = { start: 0, end: 0 };

  function offer(choice: Choice, pattern: Pattern, first: Token, last: Token): void {
    const options = fitOptions(choice, first, last, style);
    if (options.length === 0) return;
    const end = choice.options[0] === '' ? last.after.end : last.end;
    const confidence = pattern.group.section.confidence * WEIGHTS[choice.kind];
    found.push(withArticle(text, first, { start: first.start, end, kind: choice.kind, options, confidence }));
  }

  function tryPattern(pattern: Pattern, first: Token): void {
    const { section } = pattern.group;
    const last = section.part === 'fixed' ? undefined : lastWordOf(text, first, pattern.keys);
    if (!last || !holds(pattern, first, last, rules)) return;
    const splitsFixed = first.start < fixed.end && (first.start > fixed.start || last.end < fixed.end);
    if (splitsFixed && (!section.isUsers || FORMS_OF[section.part])) return;
    for (const choice of choicesFor(pattern, openForms(pattern, first), rules.inflection))
      offer(choice, pattern, first, last);
  }

  for (const word of words) {
    if (word.frozen) continue;
    const { alone, bySecondWord } = rules.patternsOf(word);
    const phrases = bySecondWord?.get(word.after.key);
    if (phrases) {
      for (const pattern of phrases) {
        const last = pattern.group.section.part === 'fixed' && lastWordOf(text, word, pattern.keys);
        if (last && last.end > fixed.end)
          fixed = { start: word.start < fixed.end ? fixed.start : word.start, end: last.end };
      }
      for (const pattern of phrases) tryPattern(pattern, word);
    }
    word.inIdiom = word.start < fixed.end;
    for (const pattern of alone) tryPattern(pattern, word);
  }
  return found;
}
