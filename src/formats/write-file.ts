import {
  accessSync,
  constants,
  createWriteStream,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../core/errors.ts';
import { fileError } from './file-error.ts';

type Chunks = Iterable<string | Uint8Array>;

const isStdout = (target: string) => target === '-' || target === '/dev/stdout';
const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** Throws unless the target can be written and is none of the inputs, under any name. */
export function checkWritable(target: string, inputs: readonly string[]): void {
  try {
    const stats = isStdout(target) ? fstatSync(1) : statOf(target);
    if (stats?.isDirectory() || /[/\\]$/.test(target)) throw Object.assign(new Error(), { code: 'EISDIR' });
    const isTarget = (other: Stats | undefined) =>
      stats?.isFile() && other?.ino === stats.ino && other.dev === stats.dev;
    if (inputs.some((input) => isTarget(input === '-' ? fstatSync(0) : statOf(input)))) {
      throw new InputError('this is an input, which is never overwritten. Give -o another name.', { file: target });
    }
    if (isStdout(target)) return;
    if (stats) accessSync(target, constants.W_OK);
    if (!stats || stats.isFile()) accessSync(dirname(stats ? realpathSync(target) : target), constants.W_OK);
  } catch (error) {
    throw fileError(error, target, 'written');
  }
}

async function pour(chunks: Chunks, sink: NodeJS.WritableStream, gzip: boolean): Promise<void> {
  if (gzip) await pipeline(chunks, (await import('node:zlib')).createGzip(), sink);
  else await pipeline(chunks, sink, { end: sink !== process.stdout });
}

/** Writes a file whole or not at all. Standard output (`-`), pipes and devices are written directly. */
export async function writeFile(target: string, chunks: Chunks): Promise<void> {
  const gzip = /\.gz$/i.test(target);
  let partial: string | undefined;
  const discard = () => partial && rmSync(partial, { force: true });
  process.once('exit', discard);
  try {
    if (isStdout(target)) return await pour(chunks, process.stdout, false);
    const stats = statOf(target);
    if (stats && !stats.isFile()) return await pour(chunks, createWriteStream(target), gzip);
    // Through a link, the file that it points to is replaced.
    const path = stats ? realpathSync(target) : target;
    partial = join(dirname(path), `.leaven-${process.pid}-${Math.random().toString(36).slice(2)}.partial`);
    await pour(chunks, createWriteStream(partial, { flags: 'wx', mode: stats?.mode ?? 0o666 }), gzip);
    renameSync(partial, path);
  } catch (error) {
    discard();
    // A reader such as `head` may stop early.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw fileError(error, target, 'written');
  } finally {
    process.off('exit', discard);
  }
}
