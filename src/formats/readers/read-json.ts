import { InputError } from '../../core/errors.ts';
import { isPlainObject, parseExact, stringifyExact } from '../exact-json.ts';
import { limits, overLimit } from '../limits.ts';
import type { Grid, Style } from '../table.ts';
import { gridOfValues, tooDeep } from './grid-of-values.ts';
import { newlineOf, splitLines } from './split-lines.ts';

/** The parser's own words, less the excerpt and position, which refer to our copy of the text. */
const reasonOf = (error: unknown) =>
  (error as Error).message.replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, '');

function invalid(error: unknown, file: string, line: number | undefined): InputError {
  const advice = 'Mend it, or pass --format if the file is something else.';
  return new InputError(`this is not valid JSON (${reasonOf(error)}). ${advice}`, { file, line });
}

/** Whether the first line is a whole JSON object and more follow, whatever the file is called. */
export function isJsonLines(text: string): boolean {
  const first = /^\s*(\{.*\})[ \t]*[\r\n]\s*\S/.exec(text.slice(0, limits.rowLength))?.[1];
  try {
    return first !== undefined && isPlainObject(parseExact(first));
  } catch {
    return false;
  }
}

export function readJsonLines(text: string, file: string): Grid {
  const { texts, lines } = splitLines(text, file);
  const values = texts.map((line, at) => {
    try {
      return parseExact(line);
    } catch (error) {
      throw invalid(error, file, lines[at]);
    }
  });
  const verbatim = texts.map((line, at) => (isPlainObject(values[at]) ? line : undefined));
  const style = { newline: newlineOf(text) };
  return { format: 'jsonl', ...gridOfValues(values, file, lines), verbatim, style, notes: [] };
}

/** The line of a syntax error. Python's NaN is blanked first, as it is not one here. */
function lineOfError(text: string): number | undefined {
  try {
    JSON.parse(text.replace(/NaN|Infinity/g, (word) => '1'.repeat(word.length)));
  } catch (error) {
    const { message } = error as Error;
    const excerpt = /^Unexpected token .*?, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message)?.[1];
    // An excerpt starts up to ten characters before the fault.
    const position =
      /position (\d+)/.exec(message)?.[1] ?? (excerpt ? text.indexOf(excerpt) + 10 : text.trimEnd().length);
    return text.slice(0, Number(position)).split('\n').length;
  }
  return undefined;
}

/** Finds the rows in an object: under one key, or in columns as pandas and Hugging Face write them. */
function rowsInObject(root: Record<string, unknown>, file: string, style: Style): unknown[] {
  if (tooDeep(root, limits.nesting + 2)) throw overLimit('nesting', { file });
  const { columns, data } = root;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return data.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
  }
  const entries = Object.entries(root);
  const lists = entries.filter(([, value]) => Array.isArray(value) && isPlainObject(value[0]));
  if (lists.length === 1) {
    const at = entries.indexOf(lists[0]!);
    const members = entries.map(([key, value], i) => `${JSON.stringify(key)}:${i === at ? '' : stringifyExact(value)}`);
    style.wrapper = [`{${members.slice(0, at + 1).join(',')}`, `${['', ...members.slice(at + 1)].join(',')}}`];
    return lists[0]![1] as unknown[];
  }
  if (entries.some(([, value]) => typeof value === 'string') && lists.length === 0) return [root];
  const keys = Object.keys(entries[0]?.[1] ?? {});
  const isColumn = (value: unknown) => typeof value === 'object' && Object.keys(value ?? {}).length === keys.length;
  if (lists.length === 0 && keys.every((key) => /^\d+$/.test(key)) && entries.every(([, value]) => isColumn(value))) {
    return keys.map((key) =>
      Object.fromEntries(entries.map(([name, cells]) => [name, Reflect.get(cells as object, key)])),
    );
  }
  throw new InputError('one list of rows is needed, such as [{"text": "…", "label": "…"}].', { file });
}

export function readJson(text: string, file: string): Grid {
  if (text.trim() === '' || isJsonLines(text)) return readJsonLines(text, file);
  let root: unknown;
  try {
    root = parseExact(text);
  } catch (error) {
    throw invalid(error, file, lineOfError(text));
  }
  const style: Style = {};
  const values = isPlainObject(root) ? rowsInObject(root, file, style) : Array.isArray(root) ? root : [root];
  return { format: 'json', ...gridOfValues(values, file), style, notes: [] };
}
