import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LINES_PER_PART = 100_000;
/** Lines are let go while they are young, which spares the garbage collector. */
const CHARACTERS_PER_WRITE = 200_000;

export interface PartWriter {
  add(line: string): void;
  close(): void;
}

/** Writes lines to `000001.jsonl`, `000002.jsonl` and so on in a new folder. */
export function createPartWriter(folder: string): PartWriter {
  mkdirSync(folder);
  let file: number | undefined;
  let lines = 0;
  let held = '';

  function flush(): void {
    if (held === '') return;
    file ??= openSync(join(folder, `${String(Math.ceil(lines / LINES_PER_PART)).padStart(6, '0')}.jsonl`), 'w');
    const text = held;
    held = '';
    writeFileSync(file, text);
  }

  function close(): void {
    try {
      flush();
    } finally {
      if (file !== undefined) closeSync(file);
      file = undefined;
    }
  }

  return {
    add(line) {
      held += `${line}\n`;
      if (++lines % LINES_PER_PART === 0) close();
      else if (held.length > CHARACTERS_PER_WRITE) flush();
    },
    close,
  };
}
