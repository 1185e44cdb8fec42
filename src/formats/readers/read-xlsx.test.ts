import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDataset } from '../read-dataset.ts';
import { tableFromRecords } from '../records.ts';
import { read, rowsOf, write, written } from '../scratch.test-support.ts';
import { styleOf } from '../writers/xlsx-parts.ts';

const sheetPath = 'xl/worksheets/sheet1.xml';
const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (number: number, ...cells: string[]) => `<row r="${number}">${cells.join('')}</row>`;
const data = (value: string) =>
  row(1, text('A1', 'text'), text('B1', 'label')) + row(2, text('A2', value), text('B2', 'x'));

/** A workbook with a sheet for each string of rows, called s1, s2 and so on. */
async function workbook(...sheets: string[]): Promise<Uint8Array> {
  const parts = unzipSync(readFileSync(await write('a.xlsx', tableFromRecords(['a b']))));
  const repeat = (path: string, pattern: RegExp) => {
    const copies = (one: string) =>
      sheets.map((_, at) => one.replace(/(Sheet|Id="|sheet|rId)1/g, `$1${at + 11}`)).join('');
    parts[path] = strToU8(strFromU8(parts[path]!).replace(pattern, copies).replaceAll('"Sheet1', '"s'));
  };
  repeat('xl/workbook.xml', /<sheet [^>]*>/);
  repeat('xl/_rels/workbook.xml.rels', /<Relationship [^>]*>/);
  for (const [at, rows] of sheets.entries()) {
    parts[`xl/worksheets/sheet${at + 11}.xml`] = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  }
  return zipSync(parts);
}

test('finds a table below a title and away from column A, and keeps its dates', async () => {
  const dates = `<c r="D5" s="${styleOf.date}"><v>45351</v></c><c r="E5" s="${styleOf.local}"><v>45351.0430902777</v></c>`;
  const rows = [
    row(2, text('B2', 'Survey')),
    row(4, text('B4', '文本'), text('C4', '标签'), text('D4', 'day'), text('E4', 'time')),
    row(5, text('B5', '物流很快'), '<c r="C5"><v>1</v></c>', dates),
  ];
  const table = await read('a.xlsx', await workbook(rows.join('')));
  const expected = '{"文本":"物流很快","标签":1,"day":"2024-02-29","time":"2024-02-29T01:02:03"}\n';
  for (const name of ['b.xlsx', 'b.parquet']) {
    expect(await written('a.jsonl', await readDataset(await write(name, table)))).toBe(expected);
  }
});

test('takes the one sheet that holds data, and asks when several do', async () => {
  const cover = row(1, text('A1', 'About')) + row(2, text('A2', 'Read on'));
  expect((await read('a.xlsx', await workbook(cover, data('a b')))).layout.sheet).toBe('s2');
  const two = await workbook(data('a b'), data('c d'));
  await expect(read('a.xlsx', two)).rejects.toThrow(/"s1", "s2".*--sheet/);
  expect(rowsOf(await read('a.xlsx', two, { sheet: '2' }))).toEqual([['c d', 'x']]);
});

test('refuses a workbook that would swell beyond the limits', async () => {
  const stray = await workbook(data('a b') + row(1_000_000, text('XFD1000000', 'far')));
  await expect(read('a.xlsx', stray)).rejects.toThrow('50,000,000 cells');
  const huge = Buffer.from(await workbook(data(randomBytes(600_000).toString('hex'))));
  // The unpacked size in the last entry of the zip's directory, which must be within what deflate can give.
  huge.writeUInt32LE(510_000_000, huge.lastIndexOf('PK\x01\x02') + 24);
  await expect(read('a.xlsx', huge)).rejects.toThrow('500,000,000 bytes');
});

test('writes a text that looks like a formula as text, and the same bytes each time', async () => {
  const table = tableFromRecords(['=1+1']);
  const bytes = readFileSync(await write('a.xlsx', table));
  const sheet = strFromU8(unzipSync(bytes)[sheetPath]!);
  expect(sheet).toContain(`<c r="A2" s="${styleOf.text}" t="inlineStr"><is><t xml:space="preserve">=1+1<`);
  expect(readFileSync(await write('b.xlsx', table))).toEqual(bytes);
});
