import type { RunIndex } from '../store/index-run.ts';
import type { Rule } from './protocol.ts';

const SCORES = '],"scores":[';

/** Cut from the line, which is several times as fast as parsing it. */
function scoreIn(line: string, guard: number): number {
  const start = line.lastIndexOf(SCORES) + SCORES.length;
  return Number.parseFloat(line.slice(start, line.indexOf(']', start)).split(',')[guard]!);
}

/** 1 for each row that one of the rules removes, and for its descendants. */
export function markRules(index: RunIndex, rules: readonly Rule[]): Uint8Array {
  const marks = new Uint8Array(index.size);
  if (rules.length === 0) return marks;
  const tests = index.kinds.map(({ stage }) =>
    rules
      .filter((rule) => rule.stage === stage.name)
      .map(({ guard, min = 0 }) => {
        const place = stage.guards.findIndex(({ use }) => use === guard);
        return (at: number) => guard === undefined || scoreIn(index.line(at), place) < min;
      }),
  );
  for (let at = 0; at < index.size; at++) {
    const parent = index.parent[at]!;
    if ((parent >= 0 && marks[parent]) || tests[index.kind[at]!]!.some((removes) => removes(at))) marks[at] = 1;
  }
  return marks;
}
