/** A word or frame, and the number of its line. */
export interface Listing {
  line: number;
  source: string;
}

/** Finds the lines of a lexicon by their anchors. An anchor is the first literal stretch of a word or frame. */
export interface LineIndex {
  /** The words and frames that have this anchor, in the order of their lines. */
  find(anchor: string): Listing[];
  /** True if a longer anchor begins so, and now and then if none does. */
  mayBegin(text: string): boolean;
  /** Likewise, whether the two joined are an anchor or begin one. Most are not, and so need never be joined. */
  mayJoin(first: string, second: string): boolean;
}

const BUCKETS = 1 << 16;
const MARKS = 1 << 19;
const BEGINS = 1;
const ENDS = 2;
const SPACE = 0x20;
const OPEN = 0x7b;
const ARROW = 0x3e;
const BAR = 0x7c;
/** A listing holds the next listing of its bucket, its line, the starts of its source and anchor, and the anchor's length. */
const FIELDS = 5;

const extend = (hash: number, code: number) => Math.imul(hash ^ code, 0x9e3779b1) >>> 8;

function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = extend(hash, text.charCodeAt(at));
  return hash;
}

/** Hashes the anchors where they stand: a string and a map entry for each would be most of the pack's own load time. */
export function indexLines(lines: readonly string[]): LineIndex {
  const buckets = new Int32Array(BUCKETS).fill(-1);
  const marks = new Uint8Array(MARKS);
  const listings: number[] = [];

  lines.forEach((text, line) => {
    for (let start = 0; start < text.length; start = text.indexOf(' ', start) + 1 || text.length) {
      const first = text.charCodeAt(start);
      if (first === ARROW || first === BAR) break;
      const anchor = first === OPEN ? text.indexOf('}', start) + 1 : start;
      let hash = 0;
      let end = anchor;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code === SPACE || code === OPEN) break;
        marks[hash % MARKS]! |= BEGINS;
        hash = extend(hash, code);
      }
      marks[hash % MARKS]! |= ENDS;
      const next = buckets[hash % BUCKETS]!;
      buckets[hash % BUCKETS] = listings.push(next, line, start, anchor, end - anchor) - FIELDS;
    }
  });

  return {
    find(anchor) {
      const found: Listing[] = [];
      for (let at = buckets[hashOf(anchor) % BUCKETS]!; at >= 0; at = listings[at]!) {
        const line = listings[at + 1]!;
        const text = lines[line]!;
        if (listings[at + 4] !== anchor.length || !text.startsWith(anchor, listings[at + 3])) continue;
        const end = text.indexOf(' ', listings[at + 2]);
        found.unshift({ line, source: text.slice(listings[at + 2], end < 0 ? undefined : end) });
      }
      return found;
    },
    mayBegin: (text) => (marks[hashOf(text) % MARKS]! & BEGINS) !== 0,
    mayJoin: (first, second) => marks[hashOf(second, hashOf(first)) % MARKS] !== 0,
  };
}
