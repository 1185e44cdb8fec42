import { InputError } from '../../core/errors.ts';
import { quote } from '../cell.ts';
import { findDelimiter } from '../infer/find-delimiter.ts';
import type { Grid, ReadOptions } from '../table.ts';
import { type Fields, splitPlain, splitQuoted } from './split-fields.ts';
import { newlineOf } from './split-lines.ts';
import { takeHeader } from './take-header.ts';

type Delimited = 'csv' | 'tsv' | 'label-tab';

/** A file called .csv may have any delimiter; one called .tsv has tabs unless it plainly does not. */
function guessDelimiter(text: string, asked: Delimited, options: ReadOptions): string {
  const guess = asked === 'label-tab' ? undefined : findDelimiter(text, options);
  if (asked === 'csv') return guess?.delimiter ?? ',';
  return guess?.sure ? guess.delimiter : '\t';
}

function parseDelimiter(given: string): string {
  const delimiter = given === '\\t' || given === 'tab' ? '\t' : given;
  if (delimiter !== '' && !/["\r\n\ufeff]/.test(delimiter)) return delimiter;
  throw new InputError(`--delimiter ${quote(given)} cannot separate fields. Give a mark such as ";", or "tab".`);
}

/**
 * pandas, R and Excel quote fields in TSV, while most scripts do not, so their texts may start with a stray quote.
 * The quoted reading holds only if the whole file is as those programs would write it.
 */
function readAsQuoted(text: string, plain: Fields, file: string): Fields | undefined {
  if (!plain.rows.some((row) => row.some((cell) => cell.startsWith('"')))) return undefined;
  let fields: Fields;
  try {
    fields = splitQuoted(text, '\t', file);
  } catch {
    return undefined;
  }
  // Two stray quotes on different lines would swallow the whole rows between them.
  const width = plain.rows[0]!.length;
  const joinsLines = fields.verbatim.some((row) => row.includes('\n'));
  if (joinsLines && width > 1 && plain.rows.every((row) => row.length === width)) return undefined;
  const quotesAll = fields.verbatim.every((row) => row.includes('"'));
  const quotedForCause = fields.rows.every((row, at) => {
    const spelled = fields.verbatim[at]!;
    if (!spelled.includes('"')) return true;
    const causes = row.filter((cell) => /[",;\t\r\n]/.test(cell));
    const doubled = (cell: string) => !cell.includes('"') || spelled.includes(`"${cell.replaceAll('"', '""')}"`);
    return (quotesAll || causes.length > 0) && causes.every(doubled);
  });
  return quotedForCause ? fields : undefined;
}

/** Reads CSV, TSV and `label<TAB>text`. The last is TSV of two columns with no header and no quoting. */
export function readDelimited(whole: string, asked: Delimited, file: string, options: ReadOptions): Grid {
  // Excel's hint is blanked, not cut, so that lines keep their numbers.
  const hint = /^"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])/i.exec(whole);
  const text = hint ? whole.slice(hint[0].length) : whole;
  const given = options.delimiter === undefined ? hint?.[1] : parseDelimiter(options.delimiter);
  const delimiter = given ?? guessDelimiter(text, asked, options);

  const plain = delimiter === '\t' ? splitPlain(text, delimiter, file) : undefined;
  if (!plain) {
    const style = { delimiter, quoted: true, newline: newlineOf(whole) };
    return { ...takeHeader(splitQuoted(text, delimiter, file), true, file, options), format: 'csv', style };
  }
  const quoted = asked === 'label-tab' ? undefined : readAsQuoted(text, plain, file);
  const style = { delimiter, quoted: quoted !== undefined, newline: newlineOf(whole) };
  const grid = takeHeader(quoted ?? plain, asked === 'csv', file, options);
  if (asked === 'label-tab') return { ...grid, format: asked, header: grid.header?.slice(0, 2), width: 2, style };
  return { ...grid, format: !quoted && !grid.header && grid.width === 2 ? 'label-tab' : 'tsv', style };
}
