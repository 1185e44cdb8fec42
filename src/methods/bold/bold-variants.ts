import { pick, shuffle } from '../../core/random.ts';
import type { Variants } from '../row-by-row.ts';
import { inserting } from '../word-edits.ts';
import { classesOf } from './evidence.ts';
import { drawFrom } from './fill-pool.ts';
import type { Leanings } from './learn-leanings.ts';
import { surveyRow } from './survey-row.ts';

/** A row counts as having between this many words, so that a short one still gets some and a long one is not buried. */
const [FEWEST_WORDS, MOST_WORDS] = [12, 40];
/** The added words stay within this multiple of the row's length, which the shape guard allows. */
const MOST_GROWTH = 1.45;
const LENGTH_ALLOWANCE = 10;

export interface Boldness {
  /** Words drawn from fields, for each word of the row. */
  related: number;
  /** The chance that a word which does not bear the label goes. */
  drop: number;
}

/**
 * Thins a row, and adds words that lean to its labels. They go at the end: there they break none of the row's word
 * pairs and come after any contrast, and the row itself can still be read.
 */
export function boldVariants(leanings: Leanings, { related, drop }: Boldness): Variants {
  return function* (reading, random, example) {
    const { text, words, pack, negators } = reading;
    const language = leanings.get(pack.code);
    if (!language || words.length === 0) return;
    const labels = classesOf(example.labels).flatMap((label) => {
      const facts = language.labels.get(label);
      return facts ? [[label, facts] as const] : [];
    });
    if (labels.length === 0) return;
    const { echoes, deletions } = surveyRow(reading, labels, language.words);
    const pools = labels.map(([, { pool }]) => pool).filter((pool) => pool.words.length > 0);
    const draws =
      pools.length > 0 ? Math.ceil(related * Math.min(MOST_WORDS, Math.max(FEWEST_WORDS, words.length))) : 0;
    const end = text.trimEnd().length;
    // A dash ends the reach of a negator near the end.
    const opening = negators > 0 && words.at(-1)!.end === end ? ' — ' : ' ';

    while (draws > 0 || echoes.length > 0) {
      const added = echoes.filter(({ chance }) => random() < chance).map((echo) => pick(echo.words, random));
      for (let drawn = 0; drawn < draws; drawn++) added.push(pick(drawFrom(pick(pools, random), random), random));
      if (added.length === 0) added.push(pick(pick(echoes, random).words, random));
      const edits = deletions.filter(() => random() < drop);
      let room = edits.reduce(
        (sum, edit) => sum + edit.end - edit.start,
        MOST_GROWTH * (text.length + LENGTH_ALLOWANCE),
      );
      const tail = shuffle([...new Set(added)], random).filter((word, at) => {
        room -= word.length + (at === 0 ? opening.length : 1);
        return room >= 0 || at === 0;
      });
      yield [...edits, inserting(end, opening + tail.join(' '))];
    }
  };
}
