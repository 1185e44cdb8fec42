import { isUtf8 } from 'node:buffer';
import { InputError } from '../core/errors.ts';
import { quote } from './cell.ts';
import { nameOf, readBytes } from './read-bytes.ts';

export interface Decoded {
  text: string;
  encoding: string;
}

const advice = 'Pass --encoding, such as gbk, big5, windows-1256 or utf-16le, or save the file as UTF-8.';
const bytesSampled = 1 << 20;

/** Scraped text may hold a stray control character, but not one in twenty. Chance alone does not make valid UTF-8. */
function isBinary({ text, encoding }: Decoded): boolean {
  const start = text.slice(0, 1000);
  const controls = start.match(encoding === 'UTF-8' ? /\0/g : /[^\P{Cc}\s]/gu) ?? [];
  return controls.length > 4 + start.length / 20;
}

async function transcode(bytes: Buffer, file: string, given: string | undefined): Promise<Decoded> {
  const [{ analyse }, { decode, encodingExists }] = await Promise.all([import('chardet'), import('iconv-lite')]);
  const guesses = given === undefined ? analyse(bytes.subarray(0, bytesSampled)) : [];
  // chardet ranks UTF-8 with one damaged byte below Windows-1252, which would garble every row without a word.
  const encoding = given ?? (guesses.find(({ name }) => name === 'UTF-8') ?? guesses[0])?.name ?? 'unknown';
  const name = quote(encoding);
  if (!encodingExists(encoding)) throw new InputError(`the encoding ${name} cannot be read. ${advice}`, { file });
  try {
    return { text: decode(bytes, encoding, { fatal: true }), encoding };
  } catch {
    const line = decode(bytes, encoding).split('\ufffd', 1)[0]!.split('\n').length;
    throw new InputError(`this line is not valid ${encoding}. Mend it if it is damaged. ${advice}`, { file, line });
  }
}

export async function decodeText(bytes: Buffer, file: string, given?: string): Promise<Decoded> {
  // Loading the two libraries takes longer than reading a small file, so UTF-8 goes without them.
  const plain = given === undefined && isUtf8(bytes);
  const decoded = plain
    ? { text: new TextDecoder().decode(bytes), encoding: 'UTF-8' }
    : await transcode(bytes, file, given);
  if (given === undefined && isBinary(decoded)) {
    throw new InputError(`this does not look like text. ${advice}`, { file });
  }
  return decoded;
}

/** The text of a file, or of standard input for `-`, without its byte-order mark. It may be gzipped. */
export async function readText(path: string, encoding?: string): Promise<Decoded> {
  return decodeText(await readBytes(path), nameOf(path), encoding);
}
