import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, readSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Example } from '../core/example.ts';
import { fileError } from '../formats/file-error.ts';
import { FILES } from './manifest.ts';

export const VERDICT_FORMAT = 1;

/** Names a row by what it says, so that a verdict finds it in any run, and finds no other. */
export interface RowKey {
  /** A hash of the original and the new row. */
  key: string;
  /** The original's exact fingerprint, which narrows the search. */
  origin: number;
  /** A short cut: the row's id, in the run with this hash of a signature. */
  row: string;
  run: string;
}

/** What an accepted row has in place of its own. */
export type Correction = Partial<Omit<Example, 'id'>>;

export interface VerdictEntry extends RowKey, Correction {
  type: 'verdict';
  verdict: 'accept' | 'reject' | 'clear';
  /** Set if the row came up in the random sample. */
  sample?: true | undefined;
  sheet?: true | undefined;
}

/** Drops a stage, or with `guard` the rows of it that score below `min`. */
export interface Rule {
  stage: string;
  guard?: string | undefined;
  min?: number | undefined;
}

export type Entry = VerdictEntry | (Rule & { type: 'rule'; run: string }) | { type: 'undo'; of: string };
export type Logged<Kind = Entry> = Kind & { format: typeof VERDICT_FORMAT; id: string; at: string };

export interface VerdictLog {
  /** Returns the entries' ids once they are on disk. */
  append(entries: readonly Entry[]): string[];
  /** What any process has added since the last call. */
  readNew(): Logged[];
  /** Whether the file that was read has since been removed or replaced. */
  isGone(): boolean;
}

function withFile<Result>(path: string, flags: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function parse(line: string, file: string): Logged[] {
  let entry: Partial<Logged> | null;
  try {
    entry = JSON.parse(line);
  } catch {
    // A write that was cut short, and so was never reported as saved.
    return [];
  }
  if (entry?.format === VERDICT_FORMAT) return [entry as Logged];
  throw new InputError(`holds verdicts that are not in format ${VERDICT_FORMAT}. Upgrade leaven to use it.`, { file });
}

/** A file that only grows, by one appending write at a time, so that several processes can share it without a lock. */
export function openVerdictLog(folder: string): VerdictLog {
  const file = join(folder, FILES.verdicts);
  const stats = () => statSync(file, { throwIfNoEntry: false }) ?? { size: 0, ino: undefined };
  let done = 0;
  let identity: number | undefined;

  function write(bytes: Buffer): void {
    const isNew = !existsSync(file);
    withFile(file, 'a', (descriptor) => {
      if (writeSync(descriptor, bytes) < bytes.length) throw Object.assign(new Error(), { code: 'ENOSPC' });
      fsyncSync(descriptor);
    });
    // A new file's name is part of its folder, which Windows cannot open.
    if (isNew && process.platform !== 'win32') withFile(folder, 'r', fsyncSync);
  }

  function endsInLineBreak(): boolean {
    const { size } = stats();
    return size === 0 || read(size - 1, size)[0] === 0x0a;
  }

  function read(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    withFile(file, 'r', (descriptor) => readSync(descriptor, bytes, 0, bytes.length, start));
    return bytes;
  }

  return {
    append(entries) {
      if (entries.length === 0) return [];
      const at = new Date().toISOString();
      const logged = entries.map((entry) => ({
        format: VERDICT_FORMAT,
        id: randomBytes(6).toString('hex'),
        at,
        ...entry,
      }));
      try {
        // Half a line from a killed process must not swallow this one.
        const opening = endsInLineBreak() ? '' : '\n';
        write(Buffer.from(opening + logged.map((entry) => `${JSON.stringify(entry)}\n`).join('')));
      } catch (error) {
        throw fileError(error, file, 'written');
      }
      return logged.map(({ id }) => id);
    },
    isGone() {
      const { size, ino } = stats();
      return done > 0 && (size < done || ino !== identity);
    },
    readNew() {
      const { size, ino } = stats();
      identity = ino;
      if (size <= done) return [];
      const bytes = read(done, size);
      const whole = bytes.lastIndexOf(0x0a) + 1;
      const entries = bytes
        .toString('utf8', 0, whole)
        .split('\n')
        .flatMap((line) => parse(line, file));
      done += whole;
      return entries;
    },
  };
}
