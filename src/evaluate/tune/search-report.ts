import type { Style } from './candidate.ts';

/** What `tune` tried and chose. Plain JSON. */
export interface SearchReport {
  chosen: string;
  style: Style;
  /** What the same search chose without each fold. The reported gain is that of these choices on their folds. */
  chosenByFold: string[];
  /** Best first. `score` is the gain in macro average precision on the rows that did the choosing, so it flatters. */
  candidates: { name: string; style: Style; score: number }[];
  budget: number;
  /** Candidates that did not fit the budget. */
  skipped: number;
  /** True when the clock cut the search short. Another run may then choose otherwise. */
  outOfTime: boolean;
  /** Whole sentences for the user. The evaluation's notes repeat them. */
  notes: string[];
}
