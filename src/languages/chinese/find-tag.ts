const LINE_FEED = 0x0a;
const SPACE = 0x20;

const key = Buffer.alloc(256);

/**
 * A word's part of speech in a sorted jieba dictionary, by bisection of its bytes. This is what jieba's own `tag`
 * returns, but it can be cached for each word, whereas `tag` more than doubles the cost of every row.
 */
export function findTag(dictionary: Buffer, word: string): string | undefined {
  const length = key.write(word);
  key[length] = SPACE;
  let low = 0;
  let high = dictionary.length;
  while (low < high) {
    let start = (low + high) >> 1;
    while (start > low && dictionary[start - 1] !== LINE_FEED) start--;
    let same = 0;
    while (same <= length && dictionary[start + same] === key[same]) same++;
    let end = start + same;
    while (end < dictionary.length && dictionary[end] !== LINE_FEED) end++;
    if (same > length) return dictionary.toString('latin1', dictionary.lastIndexOf(SPACE, end - 1) + 1, end).trim();
    if (dictionary[start + same]! < key[same]!) low = end + 1;
    else high = start;
  }
  return undefined;
}
