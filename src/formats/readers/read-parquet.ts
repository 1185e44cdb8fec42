import {
  type Compressors,
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaElement,
} from 'hyparquet';
import { InputError } from '../../core/errors.ts';
import { checkShape, limits, overLimit } from '../limits.ts';
import { mapLeaves, type ParquetSchema, toCell } from '../parquet-values.ts';
import type { Cells, Grid } from '../table.ts';

const asStored = (value: unknown) => value;
const parsers = {
  timestampFromMilliseconds: asStored,
  timestampFromMicroseconds: asStored,
  timestampFromNanoseconds: asStored,
  dateFromDays: asStored,
};

/** The reader would round a decimal to a double, so it is not told of them. */
const hideDecimal = ({ converted_type, ...rest }: SchemaElement): SchemaElement =>
  converted_type && converted_type !== 'DECIMAL' ? { ...rest, converted_type } : rest;

/** Spark's INT96 timestamps are read as nanoseconds, and written back in today's form. */
const modernise = (element: SchemaElement): SchemaElement =>
  element.type === 'INT96'
    ? { ...element, type: 'INT64', logical_type: { type: 'TIMESTAMP', unit: 'NANOS', isAdjustedToUTC: false } }
    : element;

function checkSize({ row_groups, num_rows }: FileMetaData, width: number, file: string): void {
  checkShape(Number(num_rows), width, file);
  let bytes = 0;
  let values = 0;
  for (const { meta_data: chunk } of row_groups.flatMap((group) => group.columns)) {
    bytes += Number(chunk?.total_uncompressed_size ?? 0);
    values += Number(chunk?.num_values ?? 0);
    // A list takes two steps of the path.
    if ((chunk?.path_in_schema.length ?? 0) > 2 * limits.nesting) throw overLimit('nesting', { file });
  }
  if (bytes > limits.fileBytes) throw overLimit('fileBytes', { file });
  if (values > limits.cells) throw overLimit('cells', { file });
}

async function loadCodecs(): Promise<Compressors> {
  const { compressors, decompressLz4Raw } = await import('hyparquet-compressors');
  // Its LZ4 fails on the empty page of a column that is all null.
  return { ...compressors, LZ4_RAW: (input, size) => (size === 0 ? new Uint8Array() : decompressLz4Raw(input, size)) };
}

async function readColumns(bytes: Uint8Array, file: string): Promise<Grid> {
  const buffer = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(buffer, { geoparquet: false });
  const columns = parquetSchema({ schema: metadata.schema.map(modernise) }).children;
  checkSize(metadata, columns.length, file);
  const codecs = metadata.row_groups.flatMap((group) => group.columns.map((chunk) => chunk.meta_data?.codec));
  const builtIn = codecs.every((codec) => codec === 'SNAPPY' || codec === 'UNCOMPRESSED');
  let stored: Cells[] = [];
  await parquetRead({
    file: buffer,
    metadata: { ...metadata, schema: metadata.schema.map(hideDecimal) },
    compressors: builtIn ? {} : await loadCodecs(),
    parsers,
    utf8: false,
    onComplete: (all) => {
      stored = all;
    },
  });
  const rows = stored.map((cells) => cells.map((value, at) => mapLeaves(value, columns[at]!, toCell)));
  const schema: ParquetSchema = { columns, metadata: metadata.key_value_metadata ?? [] };
  const header = columns.map(({ element }) => element.name);
  return { format: 'parquet', header, width: header.length, rows, style: { schema }, notes: [] };
}

export async function readParquet(bytes: Uint8Array, file: string): Promise<Grid> {
  try {
    return await readColumns(bytes, file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const advice = 'Write it again, or pass --format if it is something else.';
    throw new InputError(`this cannot be read as Parquet (${(error as Error).message}). ${advice}`, { file });
  }
}
