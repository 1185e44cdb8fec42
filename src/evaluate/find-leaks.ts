import type { Leak } from '../core/evaluation.ts';
import type { Example } from '../core/example.ts';
import { labelKey, textOf } from './design.ts';
import { indexTexts, textKey } from './index-texts.ts';

/** For each of some training rows, the test row that it repeats or, with the same labels, nearly repeats. */
export type FindLeaks = (rows: readonly Example[], file: Leak['file']) => (Leak | undefined)[];

export function createLeakFinder(test: readonly Example[]): FindLeaks {
  const testOfKey = new Map(test.map((example) => [textKey(example), example]));
  const nearCopies = indexTexts(test);

  function matchOf(example: Example) {
    const same = testOfKey.get(textKey(example));
    if (same) return { kind: 'copy' as const, other: same, similarity: 1 };
    const near = nearCopies(example).find(({ row }) => labelKey(test[row]!) === labelKey(example));
    return near && { kind: 'near-copy' as const, other: test[near.row]!, similarity: near.similarity };
  }

  return (rows, file) =>
    rows.map((example) => {
      const match = matchOf(example);
      if (!match) return undefined;
      const { kind, other, similarity } = match;
      const [row, testRow] = [Number(example.id), Number(other.id)];
      return { kind, file, row, text: textOf(example), testRow, testText: textOf(other), similarity };
    });
}
