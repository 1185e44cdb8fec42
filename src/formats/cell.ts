import { ExactNumber, stringifyExact } from './exact-json.ts';

/** Also true of the NaN that pandas writes for a missing value. */
export const isMissing = (cell: unknown) =>
  cell === undefined || cell === null || Number.isNaN(cell) || (cell instanceof ExactNumber && cell.digits === 'NaN');

/** A cell as a text format holds it. Lists and objects become JSON. */
export function cellText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  if (isMissing(cell)) return '';
  if (typeof cell !== 'object') return String(cell);
  const json = stringifyExact(cell);
  return json[0] === '"' ? JSON.parse(json) : json;
}

export const isBlank = (cell: unknown) => (typeof cell === 'string' ? cell.trim() === '' : isMissing(cell));

export const isNumeric = (text: string) => /^[+-]?\d+(?:[.,]\d+)?$/.test(text);

/** A value as a message quotes it: short, on one line, with no control characters. */
export const quote = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
