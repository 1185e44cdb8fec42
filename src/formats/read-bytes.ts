import { createReadStream, readFileSync, statSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { fileError } from './file-error.ts';
import { limits, overLimit } from './limits.ts';

export const nameOf = (path: string) => (path === '-' ? 'standard input' : path);

async function readStream(stream: AsyncIterable<Buffer>, file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.fileBytes) throw overLimit('fileBytes', { file });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readStored(path: string, file: string): Promise<Buffer> {
  try {
    if (path === '-') return await readStream(process.stdin, file);
    const stats = statSync(path);
    if (stats.size > limits.fileBytes) throw overLimit('fileBytes', { file });
    return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path), file);
  } catch (error) {
    throw fileError(error, file, 'read');
  }
}

/** The bytes of a file, or of standard input for `-`, unpacked if they are gzip. */
export async function readBytes(path: string): Promise<Buffer> {
  const file = nameOf(path);
  const bytes = await readStored(path, file);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzipSync } = await import('node:zlib');
  try {
    return gunzipSync(bytes, { maxOutputLength: limits.fileBytes, chunkSize: 1 << 20 });
  } catch (error) {
    if (error instanceof RangeError) throw overLimit('fileBytes', { file });
    throw new InputError('the gzip data is damaged or cut short.', { file });
  }
}
