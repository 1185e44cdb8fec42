import { createRequire } from 'node:module';
import { InputError } from '../core/errors.ts';
import { quote } from './cell.ts';
import { nameOf, readBytes } from './read-bytes.ts';

export interface Decoded {
  text: string;
  encoding: string;
}

// jschardet's CommonJS build is one file, and loads several times as fast as its modules.
const require = createRequire(import.meta.url);
const advice = 'Pass --encoding, such as utf-8, gbk, big5, windows-1256 or utf-16le.';
/** Two short rows in a legacy encoding score about 0.1, and damaged UTF-8 under 0.01. */
const leastConfidence = 0.03;
const bytesSampled = 1 << 20;

function detect(bytes: Buffer, file: string): string {
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const { encoding, confidence } = chardet.detect(bytes, {
    maxBytes: bytesSampled,
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    // Plain ASCII can pass for either.
    excludeEncodings: ['utf-7', 'hz-gb-2312'],
  });
  if (!encoding || confidence < leastConfidence) {
    throw new InputError(`this does not look like text in any one encoding, so it may be damaged. ${advice}`, { file });
  }
  // The names are Python's, whose codecs read a byte-order mark themselves. ASCII may end with the sample.
  const order = bytes[0] === 0xff ? 'LE' : 'BE';
  return encoding
    .toUpperCase()
    .replace(/^ASCII$|^UTF-8-SIG$/, 'UTF-8')
    .replace(/^UTF-(16|32)$/, `$&${order}`);
}

export function decodeText(bytes: Buffer, file: string, given?: string): Decoded {
  const { decode, encodingExists } = require('iconv-lite') as typeof import('iconv-lite');
  const encoding = given ?? detect(bytes, file);
  const name = quote(encoding);
  if (!(encodingExists(encoding) as boolean))
    throw new InputError(`the encoding ${name} cannot be read. ${advice}`, { file });
  try {
    return { text: decode(bytes, encoding, { fatal: true }), encoding };
  } catch {
    const line = decode(bytes, encoding).split('\ufffd', 1)[0]!.split('\n').length;
    throw new InputError(`this line is not valid ${encoding}. Mend it if it is damaged. ${advice}`, { file, line });
  }
}

/** The text of a file, or of standard input for `-`, without its byte-order mark. It may be gzipped. */
export async function readText(path: string, encoding?: string): Promise<Decoded> {
  return decodeText(await readBytes(path), nameOf(path), encoding);
}
