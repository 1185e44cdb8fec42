import type { Example } from './example.ts';

export interface AugmentRequest {
  /** All that the recipe may read or fit on. */
  train: readonly Example[];
  seed: number;
  /** Replaces the recipe's amount: new rows as a multiple of `train`. */
  ratio?: number | undefined;
  withoutStage?: string | undefined;
}

export interface AddedRow {
  /** The index in `train` of the original that the row descends from. */
  source: number;
  example: Example;
  stage: string;
}

/** A recipe as evaluation sees it: given one fold's training rows, and nothing else, it returns the rows to add. */
export type Augmenter = (request: AugmentRequest) => Promise<AddedRow[]>;
