import chardet from 'chardet';
import iconv from 'iconv-lite';
import { readBytes } from './read-bytes.ts';

export async function readText(path: string, given?: string): Promise<{ text: string; encoding: string }> {
  const bytes = await readBytes(path);
  const encoding = given ?? chardet.detect(bytes) ?? 'UTF-8';
  return { text: iconv.decode(bytes, encoding), encoding };
}
