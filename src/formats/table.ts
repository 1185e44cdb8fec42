import type { Dataset } from '../core/dataset.ts';
import type { Task } from '../core/example.ts';
import type { Format } from './format.ts';

/** Each is inferred when left out. */
export interface ReadOptions {
  format?: string | undefined;
  encoding?: string | undefined;
  delimiter?: string | undefined;
  header?: boolean | undefined;
  /** A name, or a number from 1. */
  textColumn?: string | undefined;
  /** One column of labels, or several of 0 and 1. */
  labelColumn?: readonly string[] | undefined;
  unlabelled?: boolean | undefined;
  labelSeparator?: string | undefined;
  task?: Task | undefined;
  /** A name, or a number from 1. */
  sheet?: string | undefined;
}

/** A row's values in the order of the columns; `undefined` where a JSON row lacks the key. */
export type Cells = unknown[];

/** How a file was written, so that an output in the same format can look the same. */
export interface Style {
  delimiter?: string;
  /** False where a quotation mark is an ordinary character. */
  quoted?: boolean;
  newline?: string;
  /** Whether the file shows signs of Excel, which needs a byte-order mark to open UTF-8. */
  byteOrderMark?: boolean;
  sheet?: string;
  /** The JSON before and after the array of rows, where an object holds it. */
  wrapper?: [string, string];
  /** What only the format's own reader and writer understand, such as Parquet's column types. */
  schema?: unknown;
}

/** What a reader makes of a file, before any column has a meaning. */
export interface Grid {
  format: Format;
  /** Absent where the file names no columns. */
  header?: string[] | undefined;
  width: number;
  rows: Cells[];
  /** The line on which each row starts. */
  lines?: number[] | undefined;
  /** Each row as the file spells it, where that can be written back as it is. */
  verbatim?: (string | undefined)[] | undefined;
  style: Style;
  notes: string[];
}

/** A data set, and all that is needed to write it back. */
export interface Table extends Dataset, Pick<Grid, 'format' | 'rows' | 'verbatim' | 'style'> {
  columns: string[];
  /** False where the names of the columns are ours. */
  hasHeader: boolean;
  /** Positions in `columns`. */
  textAt: number;
  labelsAt: number[];
}

/** The columns that --provenance adds. */
export const provenanceColumns: readonly string[] = ['aug_source', 'aug_method'];
