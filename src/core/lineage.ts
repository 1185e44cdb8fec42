import type { Edit } from './example.ts';

export interface LoggedEdit extends Edit {
  /** What stood in the stretch, so that the edit can be undone. */
  was: string;
}

/** Where a candidate row came from, as the run folder keeps it. */
export interface Lineage {
  /** The parent's id, then the stage and the attempt, such as `12/careful.0`. An original's id is its row number. */
  id: string;
  parent: string;
  stage: string;
  method: string;
  texts: string[];
  /** In order, with offsets in the parent's texts. */
  edits: LoggedEdit[];
  note?: string;
  /** On rejected rows only: `duplicate`, `holdout` or a guard's name. */
  reason?: string;
  /** The score that the guard gave. */
  score?: number;
}

/** Takes each candidate's `Lineage`, as a line of JSON, in the order in which they settle. */
export interface LineageLog {
  accept(line: string): void;
  reject(line: string): void;
}
