import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import type { Batch, Propose } from '../engine/batch.ts';
import type { Executor, Workshop } from './executor.ts';
import type { ThreadTask } from './worker.ts';

/** A thread finds its next chunk waiting, even while this one is busy. */
const CHUNKS_PER_THREAD = 6;

/** A stage goes along with every chunk, so it is put in shared memory, which costs nothing to send. */
function share(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Starts some more threads. This one has the packs loaded already, so it takes the chunks that they have no room for. */
export function inThreads(others: number, workshop: Workshop): Executor {
  const pool = new Tinypool({
    filename: pathToFileURL(createRequire(import.meta.url).resolve('#dist/worker.js')).href,
    minThreads: others,
    maxThreads: others,
    concurrentTasksPerWorker: CHUNKS_PER_THREAD,
    workerData: workshop,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const waiting: ((elsewhere: boolean) => Promise<unknown>)[] = [];
  let sent = 0;
  let turn: NodeJS.Immediate | undefined;

  function dispatch(): void {
    for (; sent < others * CHUNKS_PER_THREAD && waiting.length > 0; sent++) {
      waiting.shift()!(true).then(() => {
        sent--;
        dispatch();
      });
    }
    // One chunk for each turn of the event loop, so that the threads' answers are taken in between.
    if (waiting.length === 0 || turn) return;
    turn = setImmediate(async () => {
      await waiting.shift()?.(false);
      turn = undefined;
      dispatch();
    });
  }

  return {
    // Wide enough for this thread to carry on while the others load.
    width: 100 + others * CHUNKS_PER_THREAD,
    open(fitted, here) {
      const stage = share(fitted);
      const there: Propose = (orders) => pool.run({ name: fitted.stage.name, stage, orders } satisfies ThreadTask);
      return (orders) =>
        new Promise<Batch>((resolve, reject) => {
          waiting.push((elsewhere) => (elsewhere ? there : here)(orders).then(resolve, reject));
          dispatch();
        });
    },
    close() {
      waiting.length = 0;
      return pool.destroy();
    },
  };
}
