import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Example } from '../core/example.ts';
import type { Lineage } from '../core/lineage.ts';
import { FILES, type LogName, type Manifest, RUN_FORMAT, type SOURCE } from './manifest.ts';

export type Original = Pick<Example, 'id' | 'texts' | 'labels'> & Partial<Pick<Example, 'spans'>>;

/** A finished run. Its rows are read part by part, each time they are asked for. */
export interface StoredRun {
  manifest: Manifest;
  originals(): Iterable<Original>;
  /** The accepted rows of all stages, also of those that are not kept. */
  rows(): Iterable<Lineage>;
  rejected(): Iterable<Lineage>;
}

function parseOrNothing(text: string): Partial<Manifest> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The manifest, if this is a run folder. */
export function findManifest(folder: string): Manifest | undefined {
  const file = join(folder, FILES.manifest);
  const manifest = existsSync(file) ? parseOrNothing(readFileSync(file, 'utf8')) : undefined;
  if (manifest?.kind !== 'leaven-run') return undefined;
  if (manifest.format === RUN_FORMAT) return manifest as Manifest;
  throw new InputError(
    `written by leaven ${manifest.leaven} in run format ${manifest.format}. Upgrade leaven to use it.`,
    {
      file: folder,
    },
  );
}

/** The paths of a log's parts, in order. */
export function listParts(folder: string, name: string): string[] {
  const file = join(folder, name);
  if (!existsSync(file)) throw new InputError('missing from the run folder. Run the same command again.', { file });
  const parts = readdirSync(file).filter((part) => /^\d+\.jsonl$/.test(part));
  return parts.sort().map((part) => join(file, part));
}

export function* readLog<Row>(folder: string, name: LogName | typeof SOURCE): Generator<Row> {
  for (const part of listParts(folder, name)) {
    const bytes = readFileSync(part);
    // A part of long rows may be larger than a string can be.
    for (let start = 0, end = bytes.indexOf('\n'); end >= 0; start = end + 1, end = bytes.indexOf('\n', start)) {
      yield JSON.parse(bytes.toString('utf8', start, end));
    }
  }
}

export function readRun(folder: string): StoredRun {
  const manifest = findManifest(folder);
  if (!manifest)
    throw new InputError('not a run folder. `leaven augment` writes one beside its output.', { file: folder });
  return {
    manifest,
    originals: () => readLog(folder, 'originals'),
    rows: () => readLog(folder, 'rows'),
    rejected: () => readLog(folder, 'rejected'),
  };
}
