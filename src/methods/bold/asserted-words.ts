import type { LanguagePack, Word } from '../../core/language.ts';
import { findLiterals } from '../../core/literals.ts';
import { countMatches, disturbs, matchRanges } from '../../core/ranges.ts';

/** How many words a negator bears on, unless its clause ends sooner. */
const REACH = 3;
const CLAUSE_END = /[.,;:!?\n。，；：！？،؛؟]/;

/** For each word, false if it follows a negator or comes before the last contrast, as in "not fun" and "fun, but slow". */
export function findAsserted(text: string, words: readonly Word[], pack: LanguagePack): boolean[] {
  const negators = matchRanges(pack.negators, text);
  const contrast = matchRanges(pack.contrasts, text).at(-1)?.start ?? 0;
  let reach = 0;
  return words.map(({ start, end }, at) => {
    if (reach > 0 && CLAUSE_END.test(text.slice(words[at - 1]!.end, start))) reach = 0;
    const asserted = reach === 0 && end > contrast;
    reach = disturbs(negators, start, end) ? REACH : Math.max(0, reach - 1);
    return asserted;
  });
}

/** Whether a word can be added to a row without adding a negator, a contrast or a literal. */
export function isPlainWord(word: string, pack: LanguagePack): boolean {
  const marks = countMatches(pack.negators, word) + countMatches(pack.contrasts, word);
  return marks === 0 && findLiterals(word, pack).length === 0;
}
