import { setImmediate } from 'node:timers/promises';
import type { Example } from '../core/example.ts';
import { fingerprint } from '../core/fingerprint.ts';
import type { LineageLog } from '../core/lineage.ts';
import type { StageSummary } from '../core/summary.ts';
import { type Batch, type Order, type Propose, textsOf } from './batch.ts';
import type { FingerprintSet } from './fingerprint-set.ts';
import type { Ledger } from './ledger.ts';
import { withReason } from './lineage-line.ts';
import { createStageRows, type NewRow, type StageRows } from './new-rows.ts';
import { stringAt } from './packed-strings.ts';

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
  parents: readonly (Example | NewRow)[],
  ledger: Ledger,
  summary: StageSummary,
  { seen, holdout, log, chunkSize, onChunk }: Settlement,
): Promise<StageRows> {
  const rows = createStageRows(summary.name, stage.methods, parents);

  function settle({ parents: indexes, orders }: Chunk, batch: Batch): void {
    const { contents, lines } = batch;
    let candidate = 0;
    indexes.forEach((parent, at) => {
      const before = rows.length;
      for (const end = candidate + batch.counts[at]!; candidate < end; candidate++) {
        const { name: method, cosmetic } = stage.methods[contents.methods[candidate]!]!;
        const print = batch.fingerprints[candidate]!;
        const early = batch.reasons[candidate]!;
        const held =
          !early && holdout?.has(cosmetic ? fingerprint(textsOf(contents, candidate, parents[parent]!)) : print);
        const reason = early || (held ? 'holdout' : seen.add(print) ? '' : 'duplicate');
        if (reason) {
          summary.rejected[reason] = (summary.rejected[reason] ?? 0) + 1;
          log?.reject(early ? stringAt(lines, candidate) : withReason(stringAt(lines, candidate), reason));
          continue;
        }
        rows.add(contents, candidate, parent);
        summary.methods[method]!++;
        log?.accept(stringAt(lines, candidate));
      }
      ledger.record(parent, orders[at]!.count, rows.length - before, batch.nextAttempts[at]!);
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
