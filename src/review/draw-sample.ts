import { createRandom, deriveKey } from '../core/random.ts';
import { groupPositions } from '../store/group-positions.ts';
import type { RunIndex } from '../store/index-run.ts';

/** For each stage that is kept, its accepted rows in the order in which they are to be read. */
export type Sample = ReadonlyMap<string, Int32Array>;

/**
 * Shuffles each class and method of a stage, and spaces its rows evenly over the whole order from a random start. So
 * wherever a reader stops, each has its due share, every row was as likely as any other, and no weights are needed.
 */
export function drawSample({ manifest, recipe, size, source, kind, kinds, labelSet, labelSets }: RunIndex): Sample {
  const count = kinds.length * labelSets.length;
  const drawn = kinds.map(({ stage, reason }) => stage.keep && reason === undefined);
  const keys = new Int32Array(size);
  for (let at = 0; at < size; at++) {
    keys[at] = drawn[kind[at]!] ? kind[at]! * labelSets.length + labelSet[source[at]!]! : -1;
  }
  const strata = groupPositions(keys, count);
  const random = createRandom(deriveKey(manifest.summary.seed, 'review'));
  for (let stratum = 0; stratum < count; stratum++) {
    const rows = strata.of(stratum);
    const start = random();
    for (let left = rows.length; left > 0; left--) {
      const pick = Math.floor(random() * left);
      keys[rows[pick]!] = Math.floor(((left - 1 + start) / rows.length) * size);
      rows[pick] = rows[left - 1]!;
    }
  }
  const order = groupPositions(keys, size).all;
  const kept = recipe.stages.filter(({ keep }) => keep);
  const rowsOf = (name: string) => order.filter((at) => kinds[kind[at]!]!.stage.name === name);
  return new Map(kept.map(({ name }) => [name, kept.length === 1 ? order : rowsOf(name)]));
}

/** The stages take turns, as each needs an estimate of its own however small it is. */
export function* inTurns(sample: Sample): Generator<number> {
  const longest = Math.max(0, ...[...sample.values()].map(({ length }) => length));
  for (let turn = 0; turn < longest; turn++)
    for (const rows of sample.values()) if (turn < rows.length) yield rows[turn]!;
}

/** A sample without the rows that rules remove, which is a random sample of the rest. */
export function withoutRuled(sample: Sample, ruled: Uint8Array): Sample {
  if (!ruled.includes(1)) return sample;
  return new Map([...sample].map(([stage, rows]) => [stage, rows.filter((at) => !ruled[at])]));
}
