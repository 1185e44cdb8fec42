import type { Edit, Example } from './example.ts';
import type { OptionSpecs, OptionValues } from './options.ts';
import type { Reading } from './reading.ts';

export interface Pair {
  before: Example;
  after: Example;
  edits: readonly Edit[];
  /** Of `before`. */
  reading: Reading;
}

/** A guard only measures. The band in the recipe decides. */
export interface Guard {
  score(pairs: readonly Pair[]): number[] | Promise<number[]>;
}

/** A row is accepted when its score lies within both bounds. */
export interface Band {
  min?: number | undefined;
  max?: number | undefined;
  /** A row within the bounds that scores below this waits for a person's verdict. */
  review?: number | undefined;
}

export interface GuardDefinition<Options extends OptionValues = OptionValues> {
  name: string;
  summary: string;
  options: OptionSpecs<Options>;
  band: Band;
  create(options: Options): Guard;
}
