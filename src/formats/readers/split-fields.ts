import { createRequire } from 'node:module';
import type Papa from 'papaparse';
import { InputError } from '../../core/errors.ts';
import { isBlank } from '../cell.ts';
import { checkShape, limits, overLimit } from '../limits.ts';
import { lineBreakOf, splitLines } from './split-lines.ts';

export interface Fields {
  rows: string[][];
  lines: number[];
  verbatim: string[];
}

// `import` would first scan the CommonJS source for its exports, which takes ten times as long as loading it.
const papa = (): typeof Papa => createRequire(import.meta.url)('papaparse');

/** The first rows of a text, cut without complaint, for trying out a delimiter. */
export function previewFields(text: string, delimiter: string): string[][] {
  const start = text.slice(0, 65_536);
  if (!start.includes(delimiter)) return [];
  const { data } = papa().parse<string[]>(start, { delimiter, preview: 60 });
  return data.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** Cuts lines at each delimiter. A quotation mark is an ordinary character. */
export function splitPlain(text: string, delimiter: string, file: string): Fields {
  const { texts, lines } = splitLines(text, file);
  const rows = texts.map((line, at) => {
    const cells = line.split(delimiter);
    checkShape(at + 1, cells.length, file);
    return cells;
  });
  return { rows, lines, verbatim: texts };
}

/** Cuts rows as RFC 4180 does, and leaves out the blank ones. */
export function splitQuoted(text: string, delimiter: string, file: string): Fields {
  const fields: Fields = { rows: [], lines: [], verbatim: [] };
  const newline = lineBreakOf(text);
  // The parser would cut a whole line into fields before its length could be checked.
  if (text.length > limits.rowLength) splitLines(text, file);
  let start = 0;
  let line = 1;
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>) => {
    if (errors.length > 0) {
      const advice = 'Inside a quoted text, write each " as "".';
      throw new InputError(`a quotation mark opens a field and is not closed at its end. ${advice}`, { file, line });
    }
    let end = meta.cursor;
    while (end > start && (text[end - 1] === '\n' || text[end - 1] === '\r')) end--;
    if (end - start > limits.rowLength) throw overLimit('rowLength', { file, line });
    if (!data.every(isBlank)) {
      // Rows are cut at LF so that LF and CRLF may mix, which leaves the CR on a last field without quotes.
      const last = data.at(-1)!;
      if (last.endsWith('\r') && text.startsWith(last, meta.cursor - last.length - 1))
        data[data.length - 1] = last.slice(0, -1);
      checkShape(fields.rows.push(data), data.length, file);
      fields.lines.push(line);
      fields.verbatim.push(text.slice(start, end));
    }
    for (let at = text.indexOf(newline, start); at >= 0 && at < meta.cursor; at = text.indexOf(newline, at + 1)) line++;
    start = meta.cursor;
  };
  papa().parse<string[]>(text, { delimiter, newline, step, fastMode: false });
  return fields;
}
