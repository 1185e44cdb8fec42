import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

/** A test of what stands beside a match. docs/languages/chinese.md gives the notation. */
export interface Condition {
  negated: boolean;
  /** −1 looks left, 1 right, 0 both ways. */
  side: number;
  /** The nearest and farthest word that is looked at, where 1 is the neighbour. */
  nearest: number;
  farthest: number;
  classes: number;
  literals: string[];
  clauseEdge: boolean;
  rowEdge: boolean;
}

/** How far `~` looks, in words. The bound keeps a row without punctuation linear. */
const REACH = 10;
const NOTATION = /^(!?)([_~]*)([^_~]+)([_~]*)$/;

export function parseCondition(notation: string, classes: WordClasses): Condition {
  const [, negation, before, body, after] = NOTATION.exec(notation) ?? [];
  const marks = before || after;
  if (!body || !marks || (before && after)) throw new Error(`data/zh has a malformed condition: ${notation}`);
  const choices = body.split('/');
  return {
    negated: negation === '!',
    side: marks === '~' ? 0 : before ? 1 : -1,
    nearest: marks.includes('~') ? 1 : marks.length,
    farthest: marks.includes('~') ? REACH : marks.length,
    classes: choices.reduce((mask, choice) => (choice[0] === '@' ? mask | classes.bit(choice.slice(1)) : mask), 0),
    literals: choices.filter((choice) => !/^[@^$]/.test(choice)),
    clauseEdge: choices.includes('^') || choices.includes('$'),
    rowEdge: choices.includes('^^') || choices.includes('$$'),
  };
}

function hasLiteral(literals: readonly string[], text: string, position: number, side: number): boolean {
  const first = text.charCodeAt(side > 0 ? position : position - 1);
  for (const literal of literals) {
    if (side > 0) {
      if (literal.charCodeAt(0) === first && text.startsWith(literal, position)) return true;
    } else if (literal.charCodeAt(literal.length - 1) === first && text.endsWith(literal, position)) return true;
  }
  return false;
}

function finds(condition: Condition, words: readonly ChineseWord[], from: number, side: number): boolean {
  const { literals, nearest } = condition;
  let current = words[from]!;
  const text = current.row.plain;
  for (let distance = 1; distance <= condition.farthest; distance++) {
    const next = from + side * distance < 0 ? undefined : words[from + side * distance];
    if (next === undefined || (side > 0 ? next : current).opensClause) {
      if (distance < nearest) return false;
      if (condition.clauseEdge || (condition.rowEdge && next === undefined)) return true;
      return hasLiteral(literals, text, side > 0 ? current.end : current.start, side);
    }
    if (distance >= nearest) {
      if (next.type.classes & condition.classes) return true;
      if (hasLiteral(literals, text, side > 0 ? next.start : next.end, side)) return true;
    }
    current = next;
  }
  return false;
}

/** Whether all the conditions hold around the words from `first` to `last`. */
export function allHold(
  conditions: readonly Condition[],
  words: readonly ChineseWord[],
  first: number,
  last: number,
): boolean {
  for (const condition of conditions) {
    const found =
      (condition.side <= 0 && finds(condition, words, first, -1)) ||
      (condition.side >= 0 && finds(condition, words, last, 1));
    if (found === condition.negated) return false;
  }
  return true;
}
