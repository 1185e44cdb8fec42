import type { Review } from './open-review.ts';
import type { Family, Relative } from './protocol.ts';
import { briefRow, cutShort, descendantsOf } from './view-row.ts';

/** Of siblings, and again of descendants. */
const MOST_SHOWN = 40;

/** A row's ancestors, then the row with its descendants, then its siblings: a tree, in the order in which it is drawn. */
export function traceFamily(review: Review, at: number): Family {
  const { index } = review;
  const original = cutShort(index.original(index.source[at]!).texts[0]!);
  const ancestorsOf = (row: number): number[] =>
    index.parent[row]! < 0 ? [] : [...ancestorsOf(index.parent[row]!), index.parent[row]!];
  const relate = (relation: Relative['relation']) => (row: number) => ({
    ...briefRow(review, row),
    relation,
    depth: ancestorsOf(row).length,
    before: index.parent[row]! < 0 ? original : cutShort(index.row(index.parent[row]!).texts[0]!),
  });

  const descendants = [...descendantsOf(review, at)];
  const siblings = [...index.family(index.source[at]!)].filter(
    (row) => row !== at && index.parent[row] === index.parent[at],
  );
  const shown = descendants.slice(0, MOST_SHOWN);
  const below = (parent: number): number[] =>
    shown.filter((row) => index.parent[row] === parent).flatMap((row) => [row, ...below(row)]);
  return {
    original,
    relatives: [
      ...ancestorsOf(at).map(relate('ancestor')),
      relate('self')(at),
      ...below(at).map(relate('descendant')),
      ...siblings.slice(0, MOST_SHOWN).map(relate('sibling')),
    ],
    hidden: descendants.length - shown.length + Math.max(0, siblings.length - MOST_SHOWN),
  };
}
