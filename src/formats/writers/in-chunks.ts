import type { OutputRow } from '../../core/dataset.ts';

/** Spells a text format: `head`, then the rows with `between` between them, then `tail`. */
export interface TextWriter {
  head: string;
  row(row: OutputRow): string;
  between: string;
  tail: string;
}

const chunkLength = 1 << 16;

/** The text in pieces of bounded size, each made only when the one before it has been taken. */
export function* inChunks(writer: TextWriter, rows: Iterable<OutputRow>): Generator<string> {
  let chunk = writer.head;
  let between = '';
  for (const row of rows) {
    chunk += between + writer.row(row);
    between = writer.between;
    if (chunk.length < chunkLength) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + writer.tail;
}
