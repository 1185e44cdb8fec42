import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../core/errors.ts';
import { cellText, isBlank } from '../cell.ts';
import { findByName, listNames } from '../column.ts';
import { ExactNumber } from '../exact-json.ts';
import { namesColumns } from '../infer/find-header.ts';
import { checkShape, limits, overLimit } from '../limits.ts';
import { Moment, nanosPer } from '../moment.ts';
import type { Cells, Grid, ReadOptions } from '../table.ts';
import { takeHeader } from './take-header.ts';

interface Sheet {
  sheet: string;
  data: Cells[];
}

const address = /\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,200}(\/?)/g;

/** The reader fills every gap, so one stray cell far from the rest would take all memory. */
function checkExtent(xml: string, file: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters, number, empty] of xml.matchAll(address)) {
    if (Number(number) > limits.rows) throw overLimit('rows', { file });
    if (!letters || empty) continue;
    rows = Math.max(rows, Number(number));
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
  }
  checkShape(rows, columns, file);
}

/** The workbook's XML in a zip without compression, once its size is known to be within the limits. */
function unpack(bytes: Uint8Array, file: string): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.xml(?:\.rels)?$/.test(name)) return false;
      size += originalSize;
      if (size > limits.fileBytes) throw overLimit('fileBytes', { file });
      return true;
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    if (!name.endsWith('calcChain.xml'))
      checkExtent(Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1'), file);
  }
  return zipSync(parts, { level: 0 });
}

async function readSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const parseNumber = (digits: string) => (/^-?\d{16,}$/.test(digits) ? new ExactNumber(digits) : Number(digits));
  try {
    return await readWorkbook(unpack(bytes, file).buffer as ArrayBuffer, { trim: false, parseNumber });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const advice = 'Save it again, unzip it, or pass --format if it is something else.';
    throw new InputError(`this is not an xlsx workbook, or it is damaged. ${advice}`, { file });
  }
}

function chooseSheet(sheets: Sheet[], file: string, options: ReadOptions): Sheet {
  const names = (some: Sheet[]) => some.map(({ sheet }) => sheet);
  if (options.sheet !== undefined) return sheets[findByName(names(sheets), options.sheet, '--sheet', file)]!;
  const used = sheets.filter(({ data }) => data.length > 1);
  const headed = used.filter(({ data }) =>
    data.slice(0, 20).some((cells) => namesColumns(cells.map(cellText), options)),
  );
  const likely = headed.length > 0 ? headed : used;
  if (likely.length > 1) {
    throw new InputError(`the data could be in the sheets ${listNames(names(likely))}. Choose with --sheet.`, { file });
  }
  return likely[0] ?? sheets[0] ?? { sheet: '', data: [] };
}

/** Excel counts days in a double, so a whole second may come out a millisecond short. Times of day fall in 1899. */
function toMoment(date: Date): Moment {
  const millis =
    Math.abs(date.getTime() % 1000) === (date.getTime() < 0 ? 1 : 999) ? date.getTime() + 1 : date.getTime();
  const nanos = BigInt(millis || 0) * nanosPer.MILLIS;
  const sinceDayZero = nanos + 25_569n * nanosPer.DAYS;
  if (sinceDayZero >= 0n && sinceDayZero < nanosPer.DAYS) return new Moment(sinceDayZero, 'time');
  return new Moment(nanos, nanos % nanosPer.DAYS === 0n ? 'date' : 'local');
}

export async function readXlsx(bytes: Uint8Array, file: string, options: ReadOptions): Promise<Grid> {
  const sheets = await readSheets(bytes, file);
  const { sheet, data } = chooseSheet(sheets, file, options);
  // A table need not start in column A.
  const margin = data[0]?.findIndex((_, at) => data.some((cells) => !isBlank(cells[at]))) ?? 0;
  const lines = data.flatMap((cells, at) => (cells.every(isBlank) ? [] : [at + 1]));
  const rows = lines.map((line) =>
    data[line - 1]!.slice(margin).map((cell) => (cell instanceof Date ? toMoment(cell) : cell)),
  );
  const grid = takeHeader({ rows, lines }, true, file, options);
  if (sheets.some((other) => other.sheet !== sheet && other.data.length > 0)) {
    grid.notes.push('The other sheets were not read and are not copied; --sheet chooses one.');
  }
  return { ...grid, format: 'xlsx', style: { sheet } };
}
