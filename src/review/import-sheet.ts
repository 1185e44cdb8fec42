import { InputError } from '../core/errors.ts';
import { cellText, quote } from '../formats/cell.ts';
import { readXlsx } from '../formats/readers/read-xlsx.ts';
import type { VerdictEntry } from '../store/verdict-log.ts';
import { makeVerdict } from './make-verdict.ts';
import type { Review } from './open-review.ts';
import type { Content, SheetResult } from './protocol.ts';
import { locateRows, runKey } from './row-key.ts';
import { COLUMN, fitCell, LABEL_JOINT, parseRef, sheetColumns } from './sheet-columns.ts';
import { withText } from './with-text.ts';

const ACCEPT = /^(?:accept(?:ed)?|a|y|yes|ok|good|keep|true|1|✓|✔|接受|通过|是|对|好|نعم|قبول)$/i;
const REJECT = /^(?:reject(?:ed)?|r|n|no|bad|drop|false|0|✗|✘|拒绝|不通过|否|错|لا|رفض)$/i;

type Cell = (column: string) => string;

/** Spreadsheets change line breaks and control characters on their own, which is no correction. */
const visible = (text: string) => text.replace(/_x[\da-f]{4}_|[\s\p{Cc}\p{Cs}\ufffd-\uffff]/giu, '');

/** A correction may be in its own column, or made in place. */
function readCorrection({ index }: Review, at: number, cell: Cell): Content | undefined {
  const made: Content = { spans: [], labels: index.original(index.source[at]!).labels, ...index.row(at) };
  const names = sheetColumns(made.texts.length);
  const changed = (own: string, shown: string, was: string) =>
    cell(own).trim() || (visible(cell(shown)) === visible(was) ? '' : cell(shown).trim());
  let content = made;
  made.texts.forEach((was, field) => {
    const text = changed(names.corrections[field]!, names.texts[field]!, fitCell(was));
    if (!text) return;
    if (fitCell(was) !== was) throw new InputError('The text was too long for a cell, so correct it on the page.');
    content = withText(content, field, text);
  });
  if (content.spans.length < made.spans.length) {
    throw new InputError('The correction changes a marked span, so make it on the page.');
  }
  const labels = changed(COLUMN.relabel, COLUMN.label, made.labels.join(LABEL_JOINT));
  if (!labels) return content === made ? undefined : content;
  const isOne = index.manifest.summary.classes.some(({ label }) => label === labels);
  return { ...content, labels: isOne ? [labels] : labels.split('|').map((label) => label.trim()) };
}

function readVerdict(review: Review, at: number, cell: Cell): VerdictEntry | undefined {
  const word = cell(COLUMN.verdict).trim();
  if (REJECT.test(word)) return makeVerdict(review, at, 'reject', {});
  if (word && !ACCEPT.test(word)) throw new InputError(`The verdict ${quote(word)} is neither accept nor reject.`);
  const correction = readCorrection(review, at, cell);
  return word || correction ? makeVerdict(review, at, 'accept', correction ?? {}) : undefined;
}

const gist = ({ verdict, texts, labels, spans }: VerdictEntry) => JSON.stringify([verdict, texts, labels, spans]);

/** Records a returned sheet's verdicts: all of them or, if a row has a mistake, none. One given on the page stays. */
export async function importSheet(review: Review, bytes: Uint8Array, file: string): Promise<SheetResult> {
  const { header = [], rows, lines } = await readXlsx(bytes, file, { header: true, textColumn: COLUMN.ref });
  if (!header.includes(COLUMN.ref) || !header.includes(COLUMN.verdict)) {
    const problem = `there are no columns "${COLUMN.verdict}" and "${COLUMN.ref}".`;
    throw new InputError(`${problem} Use a sheet from \`leaven export --sample\`.`, { file });
  }
  const cells = rows.map(
    (row): Cell =>
      (column) =>
        cellText(row[header.indexOf(column)]),
  );
  const refs = cells.map((cell) => parseRef(cell(COLUMN.ref)));
  const found = locateRows(
    review.index,
    refs.filter((ref) => ref !== undefined),
  );
  const run = runKey(review.index);

  const result: SheetResult = { imported: 0, blank: 0, same: 0, conflicts: 0, unknown: 0 };
  const entries: VerdictEntry[] = [];
  function take(cell: Cell, row: number): keyof SheetResult {
    const ref = refs[row];
    if (!ref) throw new InputError(`The cell under "${COLUMN.ref}" was changed, so the row cannot be found.`);
    const at = found.get(ref.key)![0];
    if (at === undefined) return 'unknown';
    const entry = readVerdict(review, at, cell);
    if (!entry) return 'blank';
    const earlier = review.judged.get(at)?.entry;
    if (earlier && gist(earlier) === gist(entry)) return 'same';
    if (earlier && !earlier.sheet) return 'conflicts';
    entries.push({ ...entry, sheet: true, sample: ref.run === run || undefined });
    return 'imported';
  }
  cells.forEach((cell, row) => {
    try {
      result[take(cell, row)]++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${error.message} Nothing was imported.`, { file: `${file}, row ${lines![row]}` });
    }
  });
  // The later verdict wins between relatives, and a colleague who accepted a row has read it: so children come last.
  review.record(entries.sort((a, b) => a.row.split('/').length - b.row.split('/').length));
  return result;
}
