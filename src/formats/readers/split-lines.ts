import { limits, overLimit } from '../limits.ts';

/** The line ending of a text, going by its first. */
export const newlineOf = (text: string) => /\r\n|[\r\n]/.exec(text)?.[0] ?? '\n';

/** A lone CR ends lines only in a file that has no LF; elsewhere it is part of a text. */
export const lineBreakOf = (text: string) => (text.includes('\n') ? '\n' : '\r');

/** The lines that are not blank, and the number of each. */
export function splitLines(text: string, file: string): { texts: string[]; lines: number[] } {
  const texts: string[] = [];
  const lines: number[] = [];
  const newline = lineBreakOf(text);
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf(newline, start);
    const next = found < 0 ? text.length : found;
    let end = next;
    while (end > start && text[end - 1] === '\r') end--;
    if (end - start > limits.rowLength) throw overLimit('rowLength', { file, line });
    // Files joined with `cat` keep each one's byte-order mark.
    const content = text.slice(text[start] === '\ufeff' ? start + 1 : start, end);
    if (content.trim() !== '') {
      if (texts.push(content) > limits.rows) throw overLimit('rows', { file });
      lines.push(line);
    }
    start = next + 1;
  }
  return { texts, lines };
}
