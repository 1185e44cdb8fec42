import { InputError } from '../core/errors.ts';
import { markRules } from './mark-rules.ts';
import type { Review } from './open-review.ts';
import type { Rule, RulePreview } from './protocol.ts';
import { briefRow, cutShort } from './view-row.ts';

const EXAMPLES = 6;

/** The rule alone, once it is known to fit the run. */
export function checkRule({ index }: Review, { stage, guard, min }: Rule): Rule {
  const guards = index.recipe.stages.find(({ name }) => name === stage)?.guards;
  if (guards && guard === undefined) return { stage };
  if (guards?.some(({ use }) => use === guard) && Number.isFinite(min)) return { stage, guard, min };
  throw new InputError('A rule needs a stage of this run and, for a threshold, one of its guards and a number.');
}

/** What a rule would take out of the export, beyond what is out already. */
export function previewRule(review: Review, rule: Rule): RulePreview {
  const { index, fates, judged } = review;
  const marks = markRules(index, [checkRule(review, rule)]);
  const removed: number[] = [];
  const bySet = index.labelSets.map(() => ({ rows: 0, of: 0 }));
  let spared = 0;
  for (let at = 0; at < index.size; at++) {
    if (fates.of(at) !== 'in') continue;
    const set = bySet[index.labelSet[index.source[at]!]!]!;
    set.of++;
    if (!marks[at]) continue;
    if (judged.has(at)) spared++;
    else {
      set.rows++;
      removed.push(at);
    }
  }

  const classes = new Map<string, RulePreview['classes'][number]>();
  bySet.forEach(({ rows, of }, set) => {
    for (const label of index.labelSets[set]!) {
      const sum = classes.get(label);
      classes.set(label, { label, rows: rows + (sum?.rows ?? 0), of: of + (sum?.of ?? 0) });
    }
  });
  const count = Math.min(EXAMPLES, removed.length);
  const examples = Array.from({ length: count }, (_, turn) => removed[Math.floor((turn * removed.length) / count)]!);
  return {
    rows: removed.length,
    descendants: removed.filter((at) => index.kinds[index.kind[at]!]!.stage.name !== rule.stage).length,
    spared,
    classes: [...classes.values()].filter(({ rows }) => rows > 0).sort((a, b) => b.rows / b.of - a.rows / a.of),
    examples: examples.map((at) => ({
      ...briefRow(review, at),
      original: cutShort(index.original(index.source[at]!).texts[0]!),
    })),
  };
}
