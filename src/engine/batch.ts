import type { Example, Span } from '../core/example.ts';

/** Asks for `count` more rows from one parent, by attempts from `attempt` up to `limit`. */
export interface Order {
  example: Example;
  count: number;
  attempt: number;
  limit: number;
}

export const EXHAUSTED = -1;

/** The answer to some orders. It is laid out in columns, which cross between threads far faster than objects do. */
export interface Batch {
  /** For each order: how many of the candidates are its own, and its next attempt or `EXHAUSTED`. */
  counts: number[];
  nextAttempts: number[];
  /** For each candidate: its attempt, the index of its method, and the reason for rejecting it or ''. */
  attempts: number[];
  methods: number[];
  reasons: string[];
  fingerprints: number[];
  /** Its `Lineage` as JSON, if the run is traced. */
  lines: string[];
  /** Every field of every candidate, in a row. */
  texts: string[];
  /** By candidate, for those that have any. */
  spans: Map<number, readonly Span[]>;
}

/** The only part of a stage that runs in parallel. Its answer for an order depends on no other order. */
export type Propose = (orders: readonly Order[]) => Promise<Batch>;

export function emptyBatch(): Batch {
  return {
    counts: [],
    nextAttempts: [],
    attempts: [],
    methods: [],
    reasons: [],
    fingerprints: [],
    lines: [],
    texts: [],
    spans: new Map(),
  };
}

export function candidateId(parent: string, stage: string, attempt: number): string {
  return `${parent}/${stage}.${attempt}`;
}
