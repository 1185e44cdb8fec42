import type { LanguagePack, UserLexicon } from '../../core/language.ts';
import { createSlips } from '../slips.ts';
import { CONTRASTS, NEGATORS, NUMERALS } from './meaning-patterns.ts';
import { allowingSpaces } from './reword-spaced.ts';
import { createReworder } from './reworder.ts';
import { optionsIn } from './rule.ts';
import { type Rulebook, readRulebook } from './rulebook.ts';
import { lookupForm, spellIn } from './script.ts';
import { createSegmenter } from './segmenter.ts';
import { indexUserSynonyms } from './user-synonyms.ts';
import { readWordClasses } from './word-classes.ts';
import { type ChineseWord, createWordReader } from './word-reader.ts';

function synonymsOf(rulebook: Rulebook, { type: { entry }, row, text }: ChineseWord): string[] {
  if (!entry) return [];
  const rules = [...rulebook.rules(entry, 'sure'), ...rulebook.rules(entry, 'unsure')].filter(
    (rule) => rule.kind === 'replace' && !rule.before && rule.after.length === 0,
  );
  const general = rules.filter((rule) => rule.general);
  // One character has too many senses for its conditional synonyms to be worth offering out of context.
  const chosen = general.length > 0 || text.length === 1 ? general : rules.slice(0, 1);
  return [...new Set(chosen.flatMap((rule) => optionsIn(rule, row.script, 'neutral')))].filter(
    (option) => option !== text,
  );
}

/** Chinese, in simplified and traditional characters. */
export function createChinesePack(lexicon: UserLexicon): LanguagePack {
  const classes = readWordClasses();
  const userSynonyms = indexUserSynonyms(lexicon.synonyms);
  const rulebook = readRulebook(classes, userSynonyms, lexicon.builtInSynonyms);
  const stopWords = new Set(lexicon.stopWords.map(lookupForm));
  const stopClass = classes.bit('stop');
  const words = createWordReader(createSegmenter(lexicon, userSynonyms.groups), classes, rulebook);
  const slips = createSlips('zh');

  const pack: LanguagePack<ChineseWord> = {
    code: 'zh',
    separator: '',
    punctuation: ['，', '。', '！', '？', '；', '：'],
    negators: NEGATORS,
    contrasts: CONTRASTS,
    numerals: NUMERALS,
    words,
    isStopWord: ({ type }) => (stopWords.size > 0 ? stopWords.has(type.form) : (type.classes & stopClass) !== 0),
    synonyms: (word) => (stopWords.has(word.type.form) ? [] : synonymsOf(rulebook, word)),
    rewordings: allowingSpaces(createReworder(classes, rulebook, stopWords), words),
    mistypings({ type, row, text }, slip) {
      if (type.sort !== 'han') return [];
      return spellIn(row.script, slips(type.form, slip)).filter((typed) => typed !== text);
    },
  };
  return pack;
}
