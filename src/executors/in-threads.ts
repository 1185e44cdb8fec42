import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import type { Executor, Workshop } from './executor.ts';
import type { ThreadTask } from './worker.ts';

/** A stage goes along with every chunk, so it is put in shared memory, which costs nothing to send. */
function share(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

export function inThreads(threads: number, workshop: Workshop): Executor {
  const pool = new Tinypool({
    filename: pathToFileURL(createRequire(import.meta.url).resolve('#dist/worker.js')).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread finds its next chunk waiting, even while the main thread is busy.
    concurrentTasksPerWorker: 4,
    workerData: workshop,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  return {
    width: threads * 4,
    open(fitted) {
      const stage = share(fitted);
      return (orders) => pool.run({ name: fitted.stage.name, stage, orders } satisfies ThreadTask);
    },
    close: () => pool.destroy(),
  };
}
