import type { Range } from './example.ts';

/** Where a global pattern matches. */
export function matchRanges(pattern: RegExp, text: string, found: Range[] = []): Range[] {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0]) found.push({ start: match.index, end: pattern.lastIndex });
    else pattern.lastIndex += text.codePointAt(match.index)! > 0xffff ? 2 : 1;
  }
  return found;
}

/** Sorts the ranges and joins those that overlap. */
export function mergeRanges(ranges: Range[]): Range[] {
  if (ranges.length < 2) return ranges;
  const merged: Range[] = [];
  for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The index of the first of some sorted, separate ranges that ends after `position`. */
export function firstEndingAfter(ranges: readonly Range[], position: number): number {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ranges[middle]!.end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Whether an edit from `start` to `end` would change or split one of some sorted, separate ranges. */
export function disturbs(ranges: readonly Range[], start: number, end: number): boolean {
  const next = ranges[firstEndingAfter(ranges, start)];
  return next !== undefined && next.start < end;
}

/** How often a global pattern matches. */
export function countMatches(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
