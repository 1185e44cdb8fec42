/** Maps pairs of non-negative integers to integers, several times faster than a `Map` with a combined key. */
export interface PairTable {
  /** The pair's value, which becomes `fresh` if the pair is new. */
  lookUp(first: number, second: number, fresh: number): number;
}

const CELL = 3;
const EMPTY = -1;

function findCell(cells: Int32Array, first: number, second: number): number {
  const mask = cells.length / CELL - 1;
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
    const at = slot * CELL;
    if (cells[at] === EMPTY || (cells[at] === first && cells[at + 1] === second)) return at;
  }
}

function store(cells: Int32Array, at: number, first: number, second: number, value: number): void {
  cells[at] = first;
  cells[at + 1] = second;
  cells[at + 2] = value;
}

function doubled(cells: Int32Array): Int32Array {
  const larger = new Int32Array(cells.length * 2).fill(EMPTY);
  for (let at = 0; at < cells.length; at += CELL) {
    const first = cells[at]!;
    const second = cells[at + 1]!;
    if (first !== EMPTY) store(larger, findCell(larger, first, second), first, second, cells[at + 2]!);
  }
  return larger;
}

export function createPairTable(): PairTable {
  let cells: Int32Array = new Int32Array(CELL * 1024).fill(EMPTY);
  let size = 0;
  return {
    lookUp(first, second, fresh) {
      const at = findCell(cells, first, second);
      if (cells[at] !== EMPTY) return cells[at + 2]!;
      store(cells, at, first, second, fresh);
      if (++size * 2 * CELL > cells.length) cells = doubled(cells);
      return fresh;
    },
  };
}
