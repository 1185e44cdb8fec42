/** Draws a number from [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Derives a 32-bit key from another and one more part, so that no draw depends on the order of work. */
export function deriveKey(key: number, part: string | number): number {
  if (typeof part === 'number') return scramble(scramble(key + 0x9e3779b9) ^ part);
  let bits = scramble(key + 0x7f4a7c15);
  for (let i = 0; i < part.length; i++) bits = Math.imul(bits ^ part.charCodeAt(i), 0x01000193) ^ (bits >>> 15);
  return scramble(bits);
}

/** A stream of draws that depends on the key alone. Neighbouring keys give unrelated streams. */
export function createRandom(key: number): Random {
  let state = scramble(key);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

/** One of the items, of which there must be at least one. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)]!;
}

/** Up to `count` of the items, without replacement, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = items.slice();
  const size = Math.min(count, pool.length);
  for (let i = 0; i < size; i++) {
    const j = i + Math.floor(random() * (pool.length - i));
    const drawn = pool[j]!;
    pool[j] = pool[i]!;
    pool[i] = drawn;
  }
  pool.length = size;
  return pool;
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  return sample(items, items.length, random);
}
