import type { Range } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import type { Condition } from './condition.ts';
import { fitOptions, withArticle } from './fit-options.ts';
import { endOfNounPhrase, type Frame, fillFrame, matchFrame } from './frames.ts';
import { FORMS_OF } from './inflection.ts';
import { applyStyle, type RowStyle } from './row-style.ts';
import { type Choice, choicesFor, type Pattern, type Patterns, type Speller } from './rulebook.ts';
import { promoted } from './sentence.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

export interface Rules extends Speller {
  patternsOf(word: Token): Patterns;
  /** The phrases that open with a slot, by the word after it. */
  afterSubject: Patterns['bySecondWord'];
  conditionOf(source: string): Condition;
}

/** Adding or dropping a word teaches a model less than a new word does. */
const WEIGHTS: Record<Rewording['kind'], number> = { replace: 1, swap: 1, delete: 0.75, insert: 0.6 };
/** For a stiff or casual word in a row that shows neither register. In a row of the other, it is not offered. */
const OFF_REGISTER = 0.7;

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
  pattern.sectionCondition ??= conditionOf(pattern.group.section.condition);
  if (!pattern.sectionCondition(first, last)) return false;
  pattern.condition ??= conditionOf(pattern.group.condition);
  return pattern.condition(first, last);
}

function frameOf(text: string, first: Token, pattern: Pattern, { conditionOf }: Rules): Frame | undefined {
  pattern.slotTests ??= pattern.keys.map((key) => (key[1] === ':' ? conditionOf(`[${key.slice(2)}]`) : undefined));
  return matchFrame(text, first, pattern.keys, pattern.slotTests);
}

/** The forms of the pattern that the sentence leaves open. */
export function openForms(pattern: Pattern, first: Token): number {
  return (pattern.group.section.part === 'verb' && pattern.forms & first.tags) || pattern.forms;
}

function fitFrame(choice: Choice, frame: Frame, first: Token, style: RowStyle): string[] {
  return choice.options.flatMap((option) => {
    const styled = applyStyle(option, style);
    const filled = styled && fillFrame(styled, frame);
    if (!filled) return [];
    return first.before.tags & TAGS.STOP ? promoted(filled, first) : filled;
  });
}

/** Finds every place where a rule holds, less those that would take a fixed expression apart. */
export function applyRules(text: string, words: readonly Token[], style: RowStyle, rules: Rules): Rewording[] {
  const found: Rewording[] = [];
  // Of the fixed expressions begun so far, the one that reaches furthest.
  let fixed: Range = { start: 0, end: 0 };

  function offer(choice: Choice, pattern: Pattern, first: Token, last: Token, frame?: Frame): void {
    const suits = choice.register === 'neutral' || choice.register === style.register;
    if (!suits && style.register !== 'neutral') return;
    const options = frame ? fitFrame(choice, frame, first, style) : fitOptions(choice, first, last, style);
    if (options.length === 0) return;
    const end = options[0] === '' ? last.after.start : choice.options[0] === '' ? last.after.end : last.end;
    const confidence = pattern.group.section.confidence * WEIGHTS[choice.kind] * (suits ? 1 : OFF_REGISTER);
    found.push(withArticle(text, first, { start: first.start, end, kind: choice.kind, options, confidence }));
  }

  function tryPattern(pattern: Pattern, first: Token): void {
    const { section } = pattern.group;
    if (section.part === 'fixed' || (pattern.hasSlots && first.inHeadline)) return;
    const frame = pattern.hasSlots ? frameOf(text, first, pattern, rules) : undefined;
    const last = pattern.hasSlots ? frame?.last : lastWordOf(text, first, pattern.keys);
    if (!last || !holds(pattern, first, last, rules)) return;
    const splitsFixed = first.start < fixed.end && (first.start > fixed.start || last.end < fixed.end);
    if (splitsFixed && (!section.isUsers || FORMS_OF[section.part])) return;
    for (const choice of choicesFor(pattern, openForms(pattern, first), rules))
      offer(choice, pattern, first, last, frame);
  }

  for (const word of words) {
    if (word.before.tags & TAGS.BREAK) {
      const next = endOfNounPhrase(word)?.after;
      const frames = next && rules.afterSubject?.get(next.key);
      if (frames) for (const pattern of frames) tryPattern(pattern, word);
    }
    if (word.frozen) continue;
    const { alone, beforeSlot, bySecondWord } = word.lexeme.patterns ?? rules.patternsOf(word);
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
    for (const pattern of beforeSlot) tryPattern(pattern, word);
  }
  return found;
}
