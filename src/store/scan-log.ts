import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/errors.ts';

const SCAN_BYTES = 1 << 20;
/** Reading in order gets many lines at a time, and reading at random wastes little. */
const READ_BYTES = 1 << 15;

/** Is given a stretch of a file with one character for each byte, and one line's place in it. False refuses the line. */
export type VisitLine = (block: string, start: number, end: number) => boolean;

/** No file stays open, so that another run can replace the folder on any system. */
function readAt(file: string, position: number, into: Buffer): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    return into.subarray(0, readSync(descriptor, into, 0, into.length, position));
  } finally {
    closeSync(descriptor);
  }
}

/** Where each line starts, and then where the last one ends. */
function scanPart(file: string, visit: VisitLine): Float64Array {
  const starts = [0];
  let buffer = Buffer.allocUnsafe(SCAN_BYTES);
  for (;;) {
    const position = starts.at(-1)!;
    const block = readAt(file, position, buffer).toString('latin1');
    let start = 0;
    let end = block.indexOf('\n');
    for (; end >= 0 && visit(block, start, end); end = block.indexOf('\n', start)) {
      start = end + 1;
      starts.push(position + start);
    }
    const isLast = block.length < buffer.length;
    if (end >= 0 || (isLast && start < block.length)) {
      throw new InputError('this line is damaged. Run the same augment command again.', { file, line: starts.length });
    }
    if (isLast) return Float64Array.from(starts);
    if (start === 0) buffer = Buffer.allocUnsafe(buffer.length * 2);
  }
}

/** Visits every line of some files without decoding it, and returns a way to read any line by its number from 0. */
export function scanLog(files: readonly string[], visit: VisitLine): (line: number) => string {
  let lines = 0;
  const parts = files.map((file) => {
    const part = { file, first: lines, starts: scanPart(file, visit) };
    lines += part.starts.length - 1;
    return part;
  });
  const reused = Buffer.allocUnsafe(READ_BYTES);
  let held = { file: '', position: 0, bytes: reused as Buffer };
  return (line) => {
    const { file, first, starts } = parts.findLast((part) => part.first <= line)!;
    const [start, end] = [starts[line - first]!, starts[line - first + 1]! - 1];
    if (held.file !== file || start < held.position || end > held.position + held.bytes.length) {
      const into = end - start > READ_BYTES ? Buffer.allocUnsafe(end - start) : reused;
      held = { file, position: start, bytes: readAt(file, start, into) };
    }
    return held.bytes.toString('utf8', start - held.position, end - held.position);
  };
}
