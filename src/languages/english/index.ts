import type { LanguagePack, Rewording, UserLexicon } from '../../core/language.ts';
import { disturbs } from '../../core/ranges.ts';
import { createSlips } from '../slips.ts';
import { createConditions } from './condition.ts';
import { withCaseOf } from './fit-options.ts';
import { freezeNames } from './freeze-names.ts';
import { indexBuiltInGroups, indexUsersGroups, RULE_FILES } from './groups.ts';
import { addIndirectQuestions } from './indirect-questions.ts';
import { createInflection } from './inflection.ts';
import { byTheWay } from './last-resort.ts';
import { createLexemeReader } from './lexeme-reader.ts';
import { markQuestion } from './mark-question.ts';
import { CONTRASTS, NEGATORS, NUMERALS } from './meaning-patterns.ts';
import { addMoves } from './moves.ts';
import { createOpenings } from './openings.ts';
import { applyRules, openForms, type Rules } from './reworder.ts';
import { applyStyle, readRowStyle } from './row-style.ts';
import { choicesFor, findPatterns } from './rulebook.ts';
import { addClauseSwaps } from './swap-clauses.ts';
import { addSwaps } from './swaps.ts';
import { tagWords } from './tag-words.ts';
import { FUNCTION_WORD, TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { tokenize } from './tokenize.ts';
import { readWordClasses } from './word-classes.ts';

export function createEnglishPack(lexicon: UserLexicon): LanguagePack {
  const inflection = createInflection();
  const classes = readWordClasses();
  const builtIn = indexBuiltInGroups(lexicon.builtInSynonyms ? RULE_FILES : ['fixed']);
  const usersGroups = indexUsersGroups(lexicon.synonyms);
  const groupsOf = (word: string) => [...usersGroups(word), ...builtIn.startingWith(word)];
  const lexemeOf = createLexemeReader((lemma) => {
    const listed = classes.tags.get(lemma) ?? 0;
    return listed & FUNCTION_WORD ? listed : listed | builtIn.tagsOf(lemma);
  }, inflection);
  const rules: Rules = {
    inflection,
    registerOf: classes.registerOf,
    afterSubject: findPatterns('X', builtIn.startingWith, inflection).bySecondWord,
    conditionOf: createConditions(classes.lists, (noun) => inflection.inflect(noun, 'noun', TAGS.S)),
    patternsOf: ({ lexeme }) => (lexeme.patterns ??= findPatterns(lexeme.key, groupsOf, inflection)),
  };
  const stopWords = new Set(lexicon.stopWords.map((word) => lexemeOf(word).key));
  const addOpening = createOpenings(rules.conditionOf);
  const slips = createSlips('en');

  function sparingStopWords(found: Rewording[], words: readonly Token[]): Rewording[] {
    const kept = words.filter((word) => stopWords.has(word.key));
    return found.filter(({ start, end }) => !disturbs(kept, start, end));
  }

  const pack: LanguagePack<Token> = {
    code: 'en',
    separator: ' ',
    punctuation: ['.', ';', '?', ':', '!', ','],
    negators: NEGATORS,
    contrasts: CONTRASTS,
    numerals: NUMERALS,
    words(text) {
      const words = tokenize(text, lexemeOf);
      freezeNames(words);
      tagWords(words);
      markQuestion(words);
      return words;
    },
    isStopWord: ({ key, lexeme }) =>
      stopWords.size > 0 ? stopWords.has(key) : (lexeme.tags & FUNCTION_WORD) !== 0 && !(lexeme.tags & TAGS.POSSESSIVE),
    synonyms(word) {
      const style = readRowStyle(word.text, [word]);
      const options = rules
        .patternsOf(word)
        .alone.flatMap((pattern) => choicesFor(pattern, openForms(pattern, word), rules))
        .flatMap((choice) => (choice.kind === 'replace' ? choice.options : []));
      return [...new Set(options)].map((option) => withCaseOf(applyStyle(option, style) ?? option, word));
    },
    lastResort: (text, words) => (lexicon.builtInSynonyms ? byTheWay(text, words, readRowStyle(text, words)) : []),
    rewordings(text, words) {
      const style = readRowStyle(text, words);
      const found = applyRules(text, words, style, rules);
      addSwaps(text, words, found);
      addClauseSwaps(text, words, found);
      addMoves(text, words, style, found);
      if (lexicon.builtInSynonyms) {
        addIndirectQuestions(text, words, inflection, found);
        addOpening(words, style, found);
      }
      return stopWords.size > 0 ? sparingStopWords(found, words) : found;
    },
    mistypings: (word, slip) => slips(word.text, slip),
  };
  return pack;
}
