export interface Groups {
  /** Every position, by key and then in rising order. */
  all: Int32Array;
  /** A view of `all`. */
  of(key: number): Int32Array;
}

/** Sorts the positions of `keys`, whose values lie below `count`, by counting. A negative key leaves its position out. */
export function groupPositions(keys: Int32Array, count: number): Groups {
  const starts = new Int32Array(count + 2);
  for (let at = 0; at < keys.length; at++) if (keys[at]! >= 0) starts[keys[at]! + 2]!++;
  for (let key = 2; key < starts.length; key++) starts[key]! += starts[key - 1]!;
  const all = new Int32Array(starts[count + 1]!);
  for (let at = 0; at < keys.length; at++) if (keys[at]! >= 0) all[starts[keys[at]! + 1]!++] = at;
  return { all, of: (key) => all.subarray(starts[key], starts[key + 1]) };
}
