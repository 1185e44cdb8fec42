import { ExactNumber } from '../formats/exact-json.ts';
import { Moment } from '../formats/moment.ts';

/** Any cell as a value that JSON keeps exactly. What JSON lacks becomes an object with one key, which names its type. */
export function packCell(cell: unknown): unknown {
  if (typeof cell === 'string' || typeof cell === 'boolean' || cell === null) return cell;
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : { number: String(cell) };
  if (typeof cell === 'bigint') return { bigint: String(cell) };
  if (typeof cell !== 'object') return {};
  if (Array.isArray(cell)) return [...cell].map(packCell);
  if (cell instanceof ExactNumber) return { exact: cell.digits };
  if (cell instanceof Moment) return { moment: [String(cell.nanos), cell.kind] };
  if (cell instanceof Uint8Array) return { bytes: Buffer.from(cell).toString('base64') };
  if ('toJSON' in cell && typeof cell.toJSON === 'function') return packCell(cell.toJSON());
  return { object: Object.entries(cell).map(([key, value]) => [key, packCell(value)]) };
}

interface Tagged {
  number?: string;
  bigint?: string;
  exact?: string;
  moment?: [string, Moment['kind']];
  bytes?: string;
  object?: [string, unknown][];
}

export function unpackCell(packed: unknown): unknown {
  if (typeof packed !== 'object' || packed === null) return packed;
  if (Array.isArray(packed)) return packed.map(unpackCell);
  const { number, bigint, exact, moment, bytes, object } = packed as Tagged;
  if (number) return Number(number);
  if (bigint) return BigInt(bigint);
  if (exact) return new ExactNumber(exact);
  if (moment) return new Moment(BigInt(moment[0]), moment[1]);
  if (bytes !== undefined) return new Uint8Array(Buffer.from(bytes, 'base64'));
  return object && Object.fromEntries(object.map(([key, value]) => [key, unpackCell(value)]));
}
