/** Bounds on what is read. Each lies far above real use, so that a damaged or hostile file is refused at once. */
export const limits = {
  /** Bytes of a file, also after gzip, xlsx or Parquet is unpacked. A JavaScript string holds no more than 512 MiB. */
  fileBytes: 500 * 2 ** 20,
  /** Characters in one row. */
  rowLength: 1_000_000,
  /** Levels of arrays and objects in one row. */
  nesting: 100,
  columns: 16_384,
  rows: 10_000_000,
  /** Rows times columns, which a sparse file could otherwise blow up. */
  cells: 100_000_000,
} as const;
