import { readFile } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { limits } from './limits.ts';

export const nameOf = (path: string) => (path === '-' ? 'standard input' : path);

export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await (path === '-' ? (await import('node:stream/consumers')).buffer(process.stdin) : readFile(path)).catch((e) => {
    throw new InputError(`cannot be read (${e.code})`, { file: nameOf(path) });
  });
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return (await import('node:zlib')).gunzipSync(bytes, { maxOutputLength: limits.fileBytes });
}
