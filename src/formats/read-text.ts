import { isUtf8 } from 'node:buffer';
import { InputError } from '../core/errors.ts';
import { nameOf, readBytes } from './read-bytes.ts';

export interface Decoded {
  text: string;
  encoding: string;
}

export async function decodeText(bytes: Buffer, file: string, given?: string): Promise<Decoded> {
  if (given === undefined && isUtf8(bytes) && !bytes.includes(0)) {
    return { text: new TextDecoder().decode(bytes), encoding: 'UTF-8' };
  }
  const [{ detect }, { decode, encodingExists }] = await Promise.all([import('chardet'), import('iconv-lite')]);
  const encoding = given ?? detect(bytes) ?? 'UTF-8';
  if (!encodingExists(encoding)) throw new InputError(`${encoding} is not an encoding. Pass --encoding.`, { file });
  return { text: decode(bytes, encoding), encoding };
}

/** The text of a file, or of standard input for `-`, without its byte-order mark. It may be gzipped. */
export async function readText(path: string, encoding?: string): Promise<Decoded> {
  return decodeText(await readBytes(path), nameOf(path), encoding);
}
