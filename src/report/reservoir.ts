import { type Random, shuffle } from '../core/random.ts';

export interface Reservoir<Item> {
  offer(item: Item): void;
  /** In random order, so that any first few are a fair sample too. */
  items(): Item[];
}

/** A uniform sample of a stream of any length. */
export function createReservoir<Item>(size: number, random: Random): Reservoir<Item> {
  const held: Item[] = [];
  let seen = 0;
  return {
    offer(item) {
      const place = seen < size ? seen : Math.floor(random() * (seen + 1));
      if (place < size) held[place] = item;
      seen++;
    },
    items: () => shuffle(held, random),
  };
}
