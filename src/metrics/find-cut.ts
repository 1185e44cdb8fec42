/** The value that would stand at `rank` if the values were sorted downwards. Reorders them (Hoare's selection). */
function select(values: Float64Array, rank: number): number {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const pivot = values[rank]!;
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left]! > pivot) left++;
      while (values[right]! < pivot) right--;
      if (left > right) break;
      const held = values[left]!;
      values[left++] = values[right]!;
      values[right--] = held;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank]!;
}

/**
 * A threshold with `wanted` of the values above it, or as near that as ties allow. It lies midway between two values,
 * and equal values stay on one side. Reorders the values.
 */
export function findCut(values: Float64Array, wanted: number): number {
  const last = select(values, Math.min(Math.max(wanted, 1), values.length) - 1);
  let above = 0;
  let level = 0;
  let next = Infinity;
  let previous = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (value > last) {
      above++;
      if (value < next) next = value;
    } else if (value === last) level++;
    else if (value > previous) previous = value;
  }
  if (wanted - above < above + level - wanted) return next === Infinity ? last + 1 : (last + next) / 2;
  return previous === -Infinity ? last - 1 : (last + previous) / 2;
}
