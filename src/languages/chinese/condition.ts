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
  /** A bit for each literal's nearer character, by its code modulo 32, which spares most searches of the list. */
  edges: number;
  clauseEdge: boolean;
  rowEdge: boolean;
}

/** How far `~` looks, in words. The bound keeps a row without punctuation linear. */
const REACH = 10;
const NOTATION = /^(!?)([_~]*)([^_~]+)([_~]*)$/;

export function parseCondition(notation: string, classes: WordClasses): Condition {
  const { 1: negation, 2: before, 3: body, 4: after } = NOTATION.exec(notation) ?? [];
  const marks = before || after;
  if (!body || !marks || (before && after)) throw new Error(`data/zh has a malformed condition: ${notation}`);
  const condition: Condition = {
    negated: negation === '!',
    side: marks === '~' ? 0 : before ? 1 : -1,
    nearest: marks.includes('~') ? 1 : marks.length,
    farthest: marks.includes('~') ? REACH : marks.length,
    classes: 0,
    literals: [],
    edges: 0,
    clauseEdge: false,
    rowEdge: false,
  };
  for (const choice of body.split('/')) {
    if (choice[0] === '@') condition.classes |= classes.bit(choice.slice(1));
    else if (choice === '^' || choice === '$') condition.clauseEdge = true;
    else if (choice === '^^' || choice === '$$') condition.rowEdge = true;
    else {
      condition.literals.push(choice);
      if (condition.side >= 0) condition.edges |= 1 << choice.charCodeAt(0);
      if (condition.side <= 0) condition.edges |= 1 << choice.charCodeAt(choice.length - 1);
    }
  }
  return condition;
}

function hasLiteral({ literals, edges }: Condition, text: string, position: number, side: number): boolean {
  const first = text.charCodeAt(side > 0 ? position : position - 1);
  if ((edges & (1 << first)) === 0) return false;
  for (const literal of literals) {
    if (side > 0) {
      if (literal.charCodeAt(0) === first && text.startsWith(literal, position)) return true;
    } else if (literal.charCodeAt(literal.length - 1) === first && text.endsWith(literal, position)) return true;
  }
  return false;
}

function finds(condition: Condition, words: readonly ChineseWord[], from: number, side: number): boolean {
  const { nearest } = condition;
  let current = words[from]!;
  const text = current.row.plain;
  for (let distance = 1; distance <= condition.farthest; distance++) {
    const next = from + side * distance < 0 ? undefined : words[from + side * distance];
    if (next === undefined || (side > 0 ? next : current).opensClause) {
      if (distance < nearest) return false;
      if (condition.clauseEdge || (condition.rowEdge && next === undefined)) return true;
      return hasLiteral(condition, text, side > 0 ? current.end : current.start, side);
    }
    if (distance >= nearest) {
      if (next.type.classes & condition.classes) return true;
      if (hasLiteral(condition, text, side > 0 ? next.start : next.end, side)) return true;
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
