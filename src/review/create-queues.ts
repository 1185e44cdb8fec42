import type { RowKind } from '../store/index-run.ts';
import { isCopy } from './create-fates.ts';
import { drawSample, inTurns, type Sample, withoutRuled } from './draw-sample.ts';
import type { Review } from './open-review.ts';
import type { Doubt, Query, QueueName } from './protocol.ts';
import { searchRows } from './search-rows.ts';

/** Scores some of the rows that it is offered, which come in random order. */
export type Teacher = (review: Review, rows: Iterable<number>) => Promise<Map<number, Doubt>>;

export interface Queues {
  sample(): Sample;
  /** A queue keeps its judged rows, so that places in it last until the rules change. */
  rows(query: Query): Promise<Int32Array>;
  size(queue: Exclude<QueueName, 'sample' | 'doubtful'>): number;
  doubtOf(at: number): Doubt | undefined;
}

const QUEUES_KEPT = 8;

/** Whether the rows of a kind belong in a queue. Copies cannot be rescued, so they show only when asked for. */
function holds(queue: QueueName, { stage, reason }: RowKind, askedReason?: string): boolean {
  if (queue === 'all') return true;
  if (!stage.keep) return false;
  if (queue === 'waiting') return reason === 'review';
  if (queue !== 'rejected') return reason === undefined;
  return reason !== undefined && reason !== 'review' && (askedReason !== undefined || !isCopy(reason));
}

export function createQueues(review: Review, teacher: Teacher): Queues {
  const { index } = review;
  const whole = drawSample(index);
  const everyRow = () => new Int32Array(index.size).map((_, at) => at);
  let teaching: ReturnType<Teacher> | undefined;
  let doubts = new Map<number, Doubt>();
  let cache: { ruled: Uint8Array; sample: Sample; queues: Map<string, Promise<Int32Array>> } | undefined;

  function current() {
    const ruled = review.ruled();
    if (cache?.ruled !== ruled) cache = { ruled, sample: withoutRuled(whole, ruled), queues: new Map() };
    return cache;
  }

  async function ordered({ queue, size }: Query): Promise<Int32Array> {
    if (queue === 'sample') {
      const rows: number[] = [];
      for (const at of inTurns(current().sample)) if (rows.push(at) >= size) break;
      return Int32Array.from(rows);
    }
    if (queue !== 'doubtful') return everyRow();
    teaching ??= teacher(review, inTurns(whole));
    doubts = await teaching;
    return Int32Array.from([...doubts].sort((a, b) => a[1].belief - b[1].belief || a[0] - b[0]).map(([at]) => at));
  }

  async function build(query: Query): Promise<Int32Array> {
    const { queue, label, stage, reason } = query;
    const { ruled } = current();
    const kinds = index.kinds.map(
      (kind) =>
        holds(queue, kind, reason) && (!stage || kind.stage.name === stage) && (!reason || kind.reason === reason),
    );
    const sets = index.labelSets.map((labels) => !label || labels.includes(label));
    const rows = (await ordered(query)).filter(
      (at) => kinds[index.kind[at]!] && sets[index.labelSet[index.source[at]!]!] && (queue === 'all' || !ruled[at]),
    );
    const search = query.search?.trim();
    return search ? searchRows(review, rows, search) : rows;
  }

  return {
    sample: () => current().sample,
    rows(query) {
      const { queues } = current();
      const name = JSON.stringify(query);
      const rows = queues.get(name) ?? build(query);
      queues.delete(name);
      queues.set(name, rows);
      if (queues.size > QUEUES_KEPT) queues.delete(queues.keys().next().value!);
      return rows;
    },
    size(queue) {
      const kinds = index.kinds.map((kind) => holds(queue, kind));
      const { ruled } = current();
      let count = 0;
      for (let at = 0; at < index.size; at++) if (kinds[index.kind[at]!] && (queue === 'all' || !ruled[at])) count++;
      return count;
    },
    doubtOf: (at) => doubts.get(at),
  };
}
