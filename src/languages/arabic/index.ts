import type { LanguagePack, Rewording, UserLexicon } from '../../core/language.ts';
import { disturbs } from '../../core/ranges.ts';
import { createSlips } from '../slips.ts';
import { addAdverbMove } from './adverb-move.ts';
import { addCircumstance } from './circumstance.ts';
import { addClosing, addWondering } from './closing.ts';
import { addAlso, addClauseSwap, addPairSwap } from './coordination.ts';
import { addDegree, addLastFiller } from './degree.ts';
import { addEmphasis } from './emphasis.ts';
import { ROLE, readGrammar } from './grammar.ts';
import { keepCase } from './keep-case.ts';
import { addKind } from './kinds.ts';
import { byTheWay } from './last-resort.ts';
import { addNationality } from './nationality.ts';
import { normalForm } from './normal-form.ts';
import { addOpening } from './opening.ts';
import { addEgyptianFuture, addFuture, addPerfect } from './particles.ts';
import { CONTRASTS, NEGATORS, NUMERALS } from './patterns.ts';
import { addPreposition } from './prepositions.ts';
import { addPronoun } from './pronoun.ts';
import { addPurpose } from './purpose.ts';
import { optionsOf } from './readings.ts';
import { addReplacements } from './replacements.ts';
import { has, readRow } from './row.ts';
import { addSpeaker } from './speaker.ts';
import { addSubjectMove } from './subject-move.ts';
import { addSuperlative } from './superlative.ts';
import { createThesaurus } from './thesaurus.ts';
import { type ArabicWord, createWordReader } from './words.ts';

function findRewordings(text: string, words: readonly ArabicWord[], paraphrases: boolean): Rewording[] {
  const row = readRow(text, words);
  const found: Rewording[] = [];
  for (let at = 0; at < words.length; at++) {
    const { entry, follows } = words[at]!;
    if (!entry.isArabic) continue;
    if (!follows || !words[at - 1]!.entry.isArabic) {
      addAdverbMove(row, at, found);
      addClauseSwap(row, at, found);
      addEmphasis(row, at, found);
      addPronoun(row, at, found);
      addSpeaker(row, at, found);
    }
    if (!words[at + 1]?.follows) {
      addAlso(row, at, found);
      addLastFiller(row, at, found);
      addWondering(row, at, found);
    }
    addDegree(row, at, found);
    addKind(row, at, found);
    addCircumstance(row, at, found);
    addPerfect(row, at, found);
    addPairSwap(row, at, found);
    addSubjectMove(row, at, found);
    addSuperlative(row, at, found);
    if (paraphrases) {
      addPreposition(row, at, found);
      addPurpose(row, at, found);
      addFuture(row, at, found);
      addEgyptianFuture(row, at, found);
      addNationality(row, at, found);
    }
    addReplacements(row, at, found);
  }
  addOpening(row, found);
  addClosing(row, found);
  return keepCase(row.text, found);
}

function findSynonyms({ text, entry }: ArabicWord): string[] {
  const options = entry.readings.filter(({ tail }) => tail.length === 0).flatMap(optionsOf);
  return [...new Set(options.map((option) => option.text))].filter(
    (option) => option !== text && !option.endsWith('ـ'),
  );
}

/** Standard Arabic, and the Egyptian, Gulf, Levantine and Maghrebi dialects. */
export function createArabicPack(lexicon: UserLexicon): LanguagePack<ArabicWord> {
  const stopWords = new Set(lexicon.stopWords.map(normalForm));
  const isUsersStopWord = ({ entry }: ArabicWord) => stopWords.has(entry.key) || stopWords.has(entry.stem);
  const slips = createSlips('ar');
  return {
    code: 'ar',
    separator: ' ',
    punctuation: ['.', '؛', '؟', ':', '!', '،'],
    negators: NEGATORS,
    contrasts: CONTRASTS,
    numerals: NUMERALS,
    words: createWordReader(readGrammar(), createThesaurus(lexicon)),
    isStopWord: stopWords.size > 0 ? isUsersStopWord : (word) => has(word, ROLE.function),
    synonyms: (word) => (isUsersStopWord(word) ? [] : findSynonyms(word)),
    rewordings(text, words) {
      const found = findRewordings(text, words, lexicon.builtInSynonyms);
      if (stopWords.size === 0) return found;
      const kept = words.filter(isUsersStopWord);
      return found.filter(({ kind, start, end }) => kind !== 'replace' || !disturbs(kept, start, end));
    },
    lastResort: (text, words) => (lexicon.builtInSynonyms ? byTheWay(readRow(text, words)) : []),
    mistypings: (word, slip) => slips(word.text, slip),
  };
}
