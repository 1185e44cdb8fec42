import picocolors from 'picocolors';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stderr.isTTY === true && TERM !== 'dumb');

/** For standard error, where progress and summaries go. */
export const colour = picocolors.createColors(hasColour);

export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Users' text with its control characters made visible, so that it cannot drive the terminal. */
export function plain(text: string): string {
  const named: Record<string, string> = { '\n': '↵', '\t': '⇥', '\r': '' };
  return text.replace(/\p{Cc}/gu, (control) => named[control] ?? '�');
}

/** Not `toLocaleString`, whose first call costs a tenth of a small run. */
export function thousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${thousands(count)} ${count === 1 ? noun : plural}`;
}

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;
const widthOf = (text: string) => text.length + (text.match(WIDE)?.length ?? 0);

/** Lines up rows of cells: the first `leftColumns` to the left, the rest to the right. */
export function alignColumns(rows: readonly (readonly string[])[], leftColumns = 1): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => {
      widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
    });
  }
  return rows.map((row) =>
    row
      .map((cell, at) => {
        const padding = ' '.repeat(widths[at]! - widthOf(cell));
        return at < leftColumns ? cell + padding : padding + cell;
      })
      .join('  ')
      .trimEnd(),
  );
}
