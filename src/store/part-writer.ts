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
  const openPart = (part: number) => openSync(join(folder, `${String(part).padStart(6, '0')}.jsonl`), 'w');
  // The first part is there even if empty, as git and many copying tools drop an empty folder.
  let file: number | undefined = openPart(1);
  let lines = 0;
  let held = '';

  function flush(): void {
    if (held === '') return;
    file ??= openPart(Math.ceil(lines / LINES_PER_PART));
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
