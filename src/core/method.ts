import type { Edit, Example } from './example.ts';
import type { PackFor } from './language.ts';
import type { OptionSpecs, OptionValues } from './options.ts';
import type { Reading } from './reading.ts';

/** Asks for variants `first` to `first + count - 1` of one row. */
export interface Ticket {
  example: Example;
  reading: Reading;
  first: number;
  count: number;
  /** Derived from the seed, the stage, the method and the row. A variant depends on this and its number alone. */
  key: number;
}

export interface Proposal {
  edits: readonly Edit[];
  /** Goes into the run folder. */
  note?: string | undefined;
}

export interface Method {
  /** A list for each ticket. One shorter than `count` says that the row has no more variants. */
  propose(tickets: readonly Ticket[]): Proposal[][] | Promise<Proposal[][]>;
}

/** All that a method may learn from: the training originals, and never a validation row. */
export interface Corpus {
  examples: readonly Example[];
  packFor: PackFor;
}

export interface MethodDefinition<Options extends OptionValues = OptionValues, Knowledge = unknown> {
  name: string;
  summary: string;
  options: OptionSpecs<Options>;
  /** `fluent` rows are good sentences; `noisy` and `bold` ones give that up, the latter for gain. */
  style: 'fluent' | 'noisy' | 'bold';
  /** True when its changes may vanish in the normal form. Its rows are then duplicates only if equal to the letter. */
  cosmetic?: boolean;
  /** Returns data that can be cloned, as it travels to other threads. */
  fit?(corpus: Corpus, options: Options): Knowledge | Promise<Knowledge>;
  create(options: Options, knowledge: Knowledge): Method;
}
