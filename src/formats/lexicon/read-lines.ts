import { InputError } from '../../core/errors.ts';
import { readText } from '../read-text.ts';

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** The lines of a word list, trimmed, less those that are blank or a comment: `#` and a space, or `#` twice. */
export async function readLines(path: string): Promise<Line[]> {
  const { text } = await readText(path);
  if (text.includes('\0')) {
    throw new InputError('this is not a text file. Save the word list as plain text.', { file: path });
  }
  return text
    .split(/\r\n|[\r\n]/)
    .map((line, at) => ({ text: line.trim(), number: at + 1 }))
    .filter((line) => line.text !== '' && !/^#[\s#]/.test(line.text));
}
