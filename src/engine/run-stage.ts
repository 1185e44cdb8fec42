import { setImmediate } from 'node:timers/promises';
import type { Example } from '../core/example.ts';
import { fingerprint } from '../core/fingerprint.ts';
import type { LineageLog } from '../core/lineage.ts';
import type { StageSummary } from '../core/summary.ts';
import { type Batch, candidateId, type Order, type Propose } from './batch.ts';
import type { FingerprintSet } from './fingerprint-set.ts';
import type { Ledger } from './ledger.ts';
import { withReason } from './lineage-line.ts';

/** An original, or a row that descends from one. */
export interface Descendant extends Example {
  /** The index of the original. */
  source: number;
}

export interface NewRow extends Descendant {
  stage: string;
  method: string;
}

/** A stage that is fitted and ready to take orders. */
export interface OpenStage {
  propose: Propose;
  methods: readonly { name: string; cosmetic: boolean }[];
  /** How many chunks to keep under way. */
  width: number;
}

export interface Settlement {
  seen: FingerprintSet;
  holdout: FingerprintSet | undefined;
  log: LineageLog | undefined;
  /** Roughly the characters that one chunk of orders asks for. It never changes the result. */
  chunkSize: number;
  onChunk(): void;
}

const NO_SPANS: Example['spans'] = [];

interface Chunk {
  parents: number[];
  orders: Order[];
}

function* chunksOf(parents: readonly Example[], counts: Int32Array, ledger: Ledger, size: number): Generator<Chunk> {
  let chunk: Chunk = { parents: [], orders: [] };
  let weight = 0;
  for (let parent = 0; parent < counts.length; parent++) {
    const count = counts[parent]!;
    if (count === 0) continue;
    const example = parents[parent]!;
    const { attempt, limit } = ledger.attemptsOf(parent, count);
    chunk.parents.push(parent);
    chunk.orders.push({ example, count, attempt, limit });
    weight += (example.texts[0]!.length + 20) * count;
    if (weight < size) continue;
    yield chunk;
    chunk = { parents: [], orders: [] };
    weight = 0;
  }
  if (weight > 0) yield chunk;
}

/** Keeps `width` chunks under way, and gives their answers in the order in which they were asked. */
async function* answersTo(chunks: Iterable<Chunk>, { propose, width }: OpenStage): AsyncGenerator<[Chunk, Batch]> {
  const pending: Promise<[Chunk, Batch]>[] = [];
  for (const chunk of chunks) {
    const answer = propose(chunk.orders).then((batch): [Chunk, Batch] => [chunk, batch]);
    // A failure is thrown when its turn comes; until then it must not count as unhandled.
    answer.catch(() => {});
    if (pending.push(answer) >= width) yield await pending.shift()!;
  }
  for (const answer of pending) yield await answer;
}

/** Orders rows in rounds until the quotas are met or no parent can give more. It fills in `summary` as it goes. */
export async function runStage(
  stage: OpenStage,
  parents: readonly (Example | Descendant)[],
  ledger: Ledger,
  summary: StageSummary,
  { seen, holdout, log, chunkSize, onChunk }: Settlement,
): Promise<NewRow[]> {
  const rows: NewRow[] = [];

  function settle({ parents: indexes, orders }: Chunk, batch: Batch): void {
    let candidate = 0;
    let field = 0;
    indexes.forEach((index, at) => {
      const parent = parents[index]!;
      const source = 'source' in parent ? parent.source : index;
      const before = rows.length;
      for (const end = candidate + batch.counts[at]!; candidate < end; candidate++) {
        const texts = batch.texts.slice(field, field + parent.texts.length);
        field += texts.length;
        const { name: method, cosmetic } = stage.methods[batch.methods[candidate]!]!;
        const print = batch.fingerprints[candidate]!;
        const early = batch.reasons[candidate]!;
        const held = !early && holdout?.has(cosmetic ? fingerprint(texts) : print);
        const reason = early || (held ? 'holdout' : seen.add(print) ? '' : 'duplicate');
        if (reason) {
          summary.rejected[reason] = (summary.rejected[reason] ?? 0) + 1;
          log?.reject(early ? batch.lines[candidate]! : withReason(batch.lines[candidate]!, reason));
          continue;
        }
        const id = candidateId(parent.id, summary.name, batch.attempts[candidate]!);
        const spans = batch.spans.get(candidate) ?? NO_SPANS;
        rows.push({ id, texts, labels: parent.labels, spans, source, stage: summary.name, method });
        summary.methods[method]!++;
        log?.accept(batch.lines[candidate]!);
      }
      ledger.record(index, orders[at]!.count, rows.length - before, batch.nextAttempts[at]!);
    });
    summary.added = rows.length;
  }

  for (let counts = ledger.deal(); counts.some((count) => count > 0); counts = ledger.deal()) {
    for await (const [chunk, batch] of answersTo(chunksOf(parents, counts, ledger, chunkSize), stage)) {
      settle(chunk, batch);
      onChunk();
      // Lets signals, and the other work of a program that embeds us, have their turn.
      await setImmediate();
    }
  }
  summary.shortfall = ledger.shortfall();
  return rows;
}
