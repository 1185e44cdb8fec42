import type { Evaluation } from '../core/evaluation.ts';
import type { Manifest } from '../store/manifest.ts';
import type { RowMap } from './map-rows.ts';
import type { RunSample } from './sample-run.ts';

export interface RunContent {
  manifest: Manifest;
  sample: RunSample;
  /** Absent when the rows are too few to draw. */
  map: RowMap | undefined;
}

/** All that a report shows. It has a run, an evaluation or both. */
export interface ReportContent {
  run: RunContent | undefined;
  evaluation: Evaluation | undefined;
  /** Sentences on why there is no evaluation, with commands in backticks. */
  noVerdict: string | undefined;
}
