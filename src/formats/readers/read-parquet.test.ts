import { readFileSync } from 'node:fs';
import { parquetMetadata } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { readDataset } from '../read-dataset.ts';
import { read, write, written } from '../scratch.test-support.ts';

test('keeps decimals, nanoseconds, dates and narrow integers, with their types', async () => {
  const columns = [
    ['a b', { name: 'text', type: 'BYTE_ARRAY', converted_type: 'UTF8' }],
    [-3, { name: 'label', type: 'INT32', converted_type: 'INT_8' }],
    [
      -12345678901234567890n,
      {
        name: 'sum',
        type: 'FIXED_LEN_BYTE_ARRAY',
        type_length: 16,
        converted_type: 'DECIMAL',
        scale: 2,
        precision: 30,
      },
    ],
    [-1n, { name: 'at', type: 'INT64', logical_type: { type: 'TIMESTAMP', unit: 'NANOS', isAdjustedToUTC: true } }],
    [19_782, { name: 'day', type: 'INT32', converted_type: 'DATE' }],
  ] as const;
  const source = parquetWriteBuffer({
    schema: [
      { name: 'schema', num_children: columns.length },
      ...columns.map(([, element]) => ({ ...element, repetition_type: 'OPTIONAL' as const })),
    ],
    columnData: columns.map(([value, { name }]) => ({ name, data: [value] })),
  });
  const copy = await write('b.parquet', await read('a.parquet', new Uint8Array(source)));
  expect(parquetMetadata(new Uint8Array(readFileSync(copy)).buffer).schema).toEqual(parquetMetadata(source).schema);
  expect(await written('a.csv', await readDataset(copy))).toBe(
    'text,label,sum,at,day\na b,-3,-123456789012345678.90,1969-12-31T23:59:59.999999999Z,2024-02-29\n',
  );
});
