import { Zip, ZipDeflate } from 'fflate';
import type { OutputRow } from '../../core/dataset.ts';
import { InputError } from '../../core/errors.ts';
import { cellText } from '../cell.ts';
import { ExactNumber } from '../exact-json.ts';
import { Moment, nanosPer } from '../moment.ts';
import type { Output } from '../plan-output.ts';
import { inChunks } from './in-chunks.ts';
import { sheetLimits, styleOf, workbookParts, worksheet } from './xlsx-parts.ts';

// The JavaScript xlsx writers hold the whole sheet in memory, or drop characters from the text, so the cells are spelled here.

/** XML's escapes, and Excel's `_xHHHH_` for the characters that XML cannot hold. */
function escapeText(text: string): string {
  return text
    .replace(/_(?=x[\da-f]{4}_)|[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/giu, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    })
    .replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const columnLetters = (at: number): string =>
  (at < 26 ? '' : columnLetters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

/** Excel's count of days, where it can hold the moment: it has no time zones, and no true dates before March 1900. */
function serialOf({ nanos, kind }: Moment): number | undefined {
  if (kind === 'utc' || nanos % nanosPer.MILLIS !== 0n) return undefined;
  const days = Number(nanos / nanosPer.MILLIS) / 86_400_000;
  return kind === 'time' ? days : days > -25_508 ? days + 25_569 : undefined;
}

function cellXml(cell: unknown, address: string): string {
  const text = cellText(cell);
  if (text === '') return '';
  if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
  const serial = cell instanceof Moment ? serialOf(cell) : undefined;
  if (serial !== undefined) return `<c r="${address}" s="${styleOf[(cell as Moment).kind]}"><v>${serial}</v></c>`;
  // Excel keeps 15 digits, so a longer id goes in as text.
  const numeric = typeof cell === 'number' || typeof cell === 'bigint' || cell instanceof ExactNumber;
  if (numeric && Number.isFinite(Number(text)) && !/^-?\d{16}/.test(text))
    return `<c r="${address}"><v>${text}</v></c>`;
  return `<c r="${address}" s="${styleOf.text}" t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`;
}

export function* writeXlsx(output: Output, rows: Iterable<OutputRow>, file: string): Generator<Uint8Array> {
  const { table, columns } = output;
  const letters = columns.map((_, at) => columnLetters(at));
  let number = 0;
  const rowXml = (cells: unknown[]) => {
    number++;
    if (number > sheetLimits.rows || String(cells[table.textAt]).length > sheetLimits.cellLength) {
      throw new InputError(`row ${number} is more than a sheet can hold. Write .csv, .jsonl or .parquet.`, { file });
    }
    return `<row r="${number}">${cells.map((cell, at) => cellXml(cell, `${letters[at]}${number}`)).join('')}</row>`;
  };
  const bare = table.format === 'xlsx' && !table.hasHeader && !output.provenance;
  const [open, tail] = worksheet(table.textAt);
  const head = open + (bare ? '' : rowXml(columns));
  const sheet = inChunks({ head, row: (row) => rowXml(output.cells(row)), between: '', tail }, rows);

  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [name, chunks] of workbookParts(escapeText(table.style.sheet ?? 'Sheet1'), sheet)) {
    const entry = new ZipDeflate(name, { level: 1 });
    // A fixed time, so that the same call gives the same bytes.
    entry.mtime = new Date(2000, 0, 1);
    zip.add(entry);
    for (const chunk of chunks) {
      entry.push(Buffer.from(chunk));
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
