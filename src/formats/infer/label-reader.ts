import { InputError } from '../../core/errors.ts';
import { cellText, quote } from '../cell.ts';
import { isPlainObject } from '../exact-json.ts';
import type { Cells, ReadOptions } from '../table.ts';
import { namesManyLabels } from './column-names.ts';

export interface LabelReader {
  /** Throws an InputError with no place, which the caller adds. */
  read(cells: Cells): readonly string[];
  /** Whether the labels come as lists, even if no row has two. */
  lists: boolean;
  note?: string;
}

const separators = ['|', ';', ',', '，', '、', '；', '،', '؛'];
const quotedItem = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s,]+/g;

/** The value of a cell in a column of 0 and 1, or undefined if it is neither. */
export function readFlag(text: string): boolean | undefined {
  if (/^(?:1(?:[.,]0+)?|true|yes|是|نعم)$/i.test(text)) return true;
  return /^(?:0(?:[.,]0+)?|false|no|否|لا|)$/i.test(text) ? false : undefined;
}

/** pandas writes 1 as 1.0 once a column has a gap; both are one class. */
const className = (cell: unknown) =>
  cellText(cell)
    .trim()
    .replace(/^(-?\d+)\.0$/, '$1');

const isList = (text: string) => text.startsWith('[') && text.endsWith(']');

/** Reads a list as JSON, Python or NumPy prints it. */
function listItems(text: string): string[] {
  try {
    return JSON.parse(text).map(cellText);
  } catch {
    return (text.slice(1, -1).match(quotedItem) ?? []).map((item) =>
      /^["']/.test(item) ? item.slice(1, -1).replace(/\\(.)/g, '$1') : item,
    );
  }
}

/** A mark separates labels if the parts turn up in other company: "Food, Drink" alone is one class. */
function inferSeparator(values: string[], expected: boolean): string | undefined {
  return separators.find((separator) => {
    const split = values.map((value) => value.split(separator).map((part) => part.trim()));
    const parts = split.filter((some) => some.length > 1).flat();
    if (expected) return parts.length > 0;
    const uses = new Map<string, number>();
    for (const part of split.flat()) uses.set(part, (uses.get(part) ?? 0) + 1);
    return parts.filter((part) => uses.get(part)! > 1).length * 2 > parts.length;
  });
}

function flagReader(columns: string[], labelsAt: number[]): LabelReader {
  const isSet = (cells: Cells, at: number) => {
    const text = cellText(cells[at]).trim();
    const flag = readFlag(text);
    if (flag !== undefined) return flag;
    const advice = 'Several label columns must each hold 0 or 1; give one --label-column for named classes.';
    throw new InputError(`${quote(columns[at]!)} holds ${quote(text)}. ${advice}`);
  };
  return { lists: false, read: (cells) => labelsAt.filter((at) => isSet(cells, at)).map((at) => columns[at]!.trim()) };
}

/** Works out how the label columns spell a row's labels. */
export function labelReader(rows: Cells[], columns: string[], labelsAt: number[], options: ReadOptions): LabelReader {
  if (labelsAt.length !== 1) return flagReader(columns, labelsAt);
  const at = labelsAt[0]!;
  const strings = new Set<string>();
  let lists = false;
  for (const cells of rows) {
    const cell = cells[at];
    if (typeof cell === 'string') strings.add(cell);
    else lists ||= Array.isArray(cell);
  }
  const values = [...strings].map((value) => value.trim()).filter(Boolean);
  const single = options.task === 'single-label';
  const printedLists = values.every(isList) && values.some((value) => /^\[\s*(?:["'\d]|\])/.test(value));
  const expected = options.task === 'multi-label' || namesManyLabels(columns[at]!);
  const inferred = single || printedLists || options.labelSeparator ? undefined : inferSeparator(values, expected);
  const separator = options.labelSeparator || inferred;

  const partsOf = (cell: unknown): unknown[] => {
    if (Array.isArray(cell)) return cell;
    if (typeof cell !== 'string') return [cell];
    if (printedLists) return cell.trim() ? listItems(cell.trim()) : [];
    return separator ? cell.split(separator) : [cell];
  };
  const parse = (cell: unknown) => {
    const parts = partsOf(cell);
    if (parts.some((part) => isPlainObject(part) || Array.isArray(part))) {
      const advice = 'Choose another with --label-column, or pass --unlabelled.';
      throw new InputError(`${quote(columns[at]!)} holds nested values, not class names. ${advice}`);
    }
    return [...new Set(parts.map(className).filter(Boolean))];
  };
  // Rows of one class share one list.
  const known = new Map<unknown, readonly string[]>();
  const read = (cells: Cells) => {
    const cell = cells[at];
    if (typeof cell === 'object') return parse(cell);
    return known.get(cell) ?? known.set(cell, parse(cell)).get(cell)!;
  };
  const note = inferred && `Labels were split at ${quote(inferred)}; --task single-label keeps them whole.`;
  return { read, lists: lists || printedLists || Boolean(separator), ...(note && { note }) };
}
