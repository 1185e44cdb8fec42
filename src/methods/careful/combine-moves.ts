import { deriveKey, type Random } from '../../core/random.ts';
import type { Move } from './list-moves.ts';

/** A replacement brings new words, which is what a learner gains from; the other kinds only add variety. */
const KIND_WEIGHT = { replace: 1, delete: 0.8, swap: 0.8, insert: 0.7 };
/** Moves at least this sure are used up, alone and together, before any other is touched. */
const SURE = 0.75;
const MOST_INSERT_ONLY = 2;
const MISSES_BEFORE_GIVING_UP = 6;

const meritOf = (move: Move) => move.confidence * KIND_WEIGHT[move.kind];

/** The pack vouched for each move among its present neighbours, so two moves keep some untouched text between them. */
function clashes(a: Move, b: Move): boolean {
  return (a.start <= b.end + 1 && b.start <= a.end + 1) || (a.text === b.text && a.kind !== 'delete');
}

/** Adds to `lead` one move from each of `size - 1` stretches of the row, which spreads them and keeps this linear. */
function accompany(lead: Move, moves: readonly Move[], size: number, random: Random): Move[] {
  const chosen = [lead];
  let inserted = lead.kind === 'insert';
  for (let part = 0; part < size - 1; part++) {
    const end = Math.floor(((part + 1) * moves.length) / (size - 1));
    const last = chosen.at(-1)!;
    let best: Move | undefined;
    let total = 0;
    for (let at = Math.floor((part * moves.length) / (size - 1)); at < end; at++) {
      const move = moves[at]!;
      if ((inserted && move.kind === 'insert') || clashes(move, lead) || clashes(move, last)) continue;
      const weight = meritOf(move) ** 6;
      total += weight;
      if (random() * total < weight) best = move;
    }
    if (!best) continue;
    chosen.push(best);
    inserted ||= best.kind === 'insert';
  }
  return chosen;
}

/** Fewer moves come before more, as each is a risk. With one move, the leads alone have already been through. */
function sizesAround(size: number): number[] {
  const fewer = size === 1 ? [] : size === 2 ? [1, 2] : [size, size - 1, 1];
  return [...fewer, size + 1, size + 2];
}

/** Best first, with some chance in it, and a second option for one place after the first options of others. */
function rank(moves: readonly Move[], random: Random): Move[] {
  let repeats = 0;
  return moves
    .map((move, at) => {
      repeats = move.start === moves[at - 1]?.start ? repeats + 1 : 0;
      return { move, score: meritOf(move) - 0.05 * repeats + 0.12 * random() };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ move }) => move);
}

/**
 * Distinct sets of moves, surest first. Each has `size` moves where the row allows, and fewer or up to two more once
 * those run out. A set that only adds words comes last, as it teaches least.
 */
export function* combineMoves(all: readonly Move[], size: number, random: Random): Generator<Move[]> {
  const made = new Set<number>();
  const isNew = (moves: readonly Move[]) => {
    let key = 0;
    for (const { start, end, text } of moves) key += deriveKey(start * 31 + end, text);
    return made.size < made.add(key).size;
  };
  const sure = all.filter(({ confidence }) => confidence >= SURE);
  for (const moves of sure.length < all.length ? [sure, all] : [all]) {
    const changing = moves.filter(({ kind }) => kind !== 'insert');
    const leads = rank(changing, random);
    for (const lead of leads) {
      const variant = accompany(lead, changing, size, random);
      if (isNew(variant)) yield variant;
    }
    for (const count of leads.length > 0 ? sizesAround(size) : []) {
      for (let turn = 0, misses = 0; misses < MISSES_BEFORE_GIVING_UP + leads.length; turn++) {
        const variant = accompany(leads[turn % leads.length]!, moves, count, random);
        misses = isNew(variant) ? 0 : misses + 1;
        if (misses === 0) yield variant;
      }
    }
  }
  const insertions = all.filter(({ kind }) => kind === 'insert');
  for (const insertion of rank(insertions, random).slice(0, MOST_INSERT_ONLY)) yield [insertion];
}
