import type { Edit } from '../../core/example.ts';
import { disturbs } from '../../core/ranges.ts';
import type { Reading } from '../../core/reading.ts';
import { findAsserted, isPlainWord } from './asserted-words.ts';
import { clearlyLeans, leanOf, shareOf } from './evidence.ts';
import type { LabelFacts, WordFacts } from './learn-leanings.ts';

/** One of some words, added with some chance. */
export interface Echo {
  words: readonly string[];
  chance: number;
}

export interface Survey {
  echoes: Echo[];
  /** Each deletes one word that does not bear the label. */
  deletions: Edit[];
}

const SHRINKAGE = 2;
/** A word that is seen once leans by a third, so it is repeated, but not safe from deletion. */
const LEAN = { toRepeat: 0.15, toKeep: 0.4 };
const Z_SCORE_TO_KEEP = 3;
const CHANCES = { word: 0.3, form: 0.5, synonym: 0.4, name: 0.3 };

/** Sorts a row's words into those to echo, which lean to its labels, and those that may go. */
export function surveyRow(
  { text, words, locked, pack }: Reading,
  labels: readonly (readonly [string, LabelFacts])[],
  known: ReadonlyMap<string, WordFacts>,
): Survey {
  const leanTo = (word: string) => {
    const facts = known.get(word.toLowerCase());
    return Math.max(...labels.map(([label, { chance }]) => leanOf(shareOf(facts, label, chance, SHRINKAGE), chance)));
  };
  const echoes: Echo[] = labels.flatMap(([, { nameWords }]) =>
    nameWords.map((word) => ({ words: [word], chance: CHANCES.name })),
  );
  const deletions: Edit[] = [];
  const asserted = findAsserted(text, words, pack);
  words.forEach((word, at) => {
    const { start, end } = word;
    if (disturbs(locked, start, end)) return;
    const facts = known.get(word.text.toLowerCase());
    const lean = leanTo(word.text);
    const bearsLabel =
      lean >= LEAN.toKeep ||
      facts?.isFeeling ||
      labels.some(([label, { chance }]) => clearlyLeans(facts, label, chance, Z_SCORE_TO_KEEP));

    // A word goes with the space after it. The last one stays, so that no row is left without a word of its own.
    const spaced = text[end] === ' ' && !disturbs(locked, end, end + 1);
    const standsAlone = pack.separator === '' || (spaced && (start === 0 || text[start - 1] === ' '));
    if (!bearsLabel && standsAlone && at < words.length - 1) {
      deletions.push({ field: 0, start, end: spaced ? end + 1 : end, text: '' });
    }

    if (lean <= 0 || !asserted[at] || pack.isStopWord(word)) return;
    const fitting = (others: readonly string[]) => others.filter((other) => leanTo(other) >= 0);
    if (lean > LEAN.toRepeat) echoes.push({ words: [word.text], chance: CHANCES.word });
    echoes.push(
      { words: fitting(facts?.otherForms ?? []), chance: CHANCES.form },
      { words: fitting(pack.synonyms(word)).filter((synonym) => isPlainWord(synonym, pack)), chance: CHANCES.synonym },
    );
  });
  return { echoes: echoes.filter((echo) => echo.words.length > 0), deletions };
}
