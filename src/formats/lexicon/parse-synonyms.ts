import { InputError } from '../../core/errors.ts';
import type { PartOfSpeech, SynonymGroup } from '../../core/language.ts';
import type { Line } from './read-lines.ts';

const OPENING_LINES = 20;
const EXPECTED = '--synonyms needs two or more words on a line, as in "big, large".';

const CILIN_LINE = /^([A-Z])(?:[a-z]\d\d[A-Z]\d\d|[A-Za-z]*\d[A-Za-z\d]*(?=[=#@](?:\s|$)))([=#@])(.*)$/;
const WORDNET_LINE = /^(\d{8}-([nvasr]))\s+(\S+)\s+(.*)$/;
/** A lemma with a gap, a doubt, a note or a broken character cannot stand in a sentence. */
const NOT_A_WORD = /\.\.|[…?(（\ufffd]|^-|- /;

/** Cilin's top classes. E holds qualities; K, which mixes adverbs with particles, and L, greetings, have no one part. */
const CILIN_PARTS: Record<string, PartOfSpeech> = {
  ...Object.fromEntries([...'ABCD'].map((letter) => [letter, 'noun'])),
  ...Object.fromEntries([...'FGHIJ'].map((letter) => [letter, 'verb'])),
  E: 'adjective',
};
const WORDNET_PARTS: Record<string, PartOfSpeech> = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  s: 'adjective',
  r: 'adverb',
};

function parseCilin(lines: readonly Line[]): SynonymGroup[] {
  return lines.flatMap(({ text }) => {
    const [, top, mark, words] = CILIN_LINE.exec(text) ?? [];
    // `#` marks words that are only related, and `@` a word that stands alone.
    if (mark !== '=') return [];
    const partOfSpeech = CILIN_PARTS[top!];
    return [{ words: words!.split(/\s+/), ...(partOfSpeech && { partOfSpeech }) }];
  });
}

function parseWordnet(lines: readonly Line[]): SynonymGroup[] {
  const synsets = new Map<string, SynonymGroup>();
  for (const { text } of lines) {
    const [, synset, part, type, lemma] = WORDNET_LINE.exec(text) ?? [];
    // Roots, broken plurals, definitions and examples have other types.
    if (!synset || !/^(?:\w+:)?lemma$/.test(type!) || NOT_A_WORD.test(lemma!)) continue;
    if (!synsets.has(synset)) synsets.set(synset, { words: [], partOfSpeech: WORDNET_PARTS[part!]! });
    // In 美丽+的 the particle is a word of its own in a sentence.
    const word = lemma!.replace(/\+[的地]$/, '').replace(/\+(?=[\u4e00-\u9fff])/g, '');
    synsets.get(synset)!.words.push(word.replaceAll('_', ' '));
  }
  return [...synsets.values()];
}

const unmarked = (word: string) => word.replace(/\p{M}/gu, '');

/** A synset of one word gives no synonym, but it shows that the word's other synsets are not its only senses. */
function loneSenses(senses: readonly SynonymGroup[], groups: readonly SynonymGroup[]): SynonymGroup[] {
  const replaceable = new Set(groups.flatMap(({ words }) => words.map(unmarked)));
  return senses.filter(({ words }) => words.length === 1 && replaceable.has(unmarked(words[0]!)));
}

/** Files that are easily passed by mistake, whose lines would otherwise be taken for groups. */
const OTHER_FILES: [looks: RegExp, problem: string][] = [
  [/^[[{]|^"[^"]*"\s*:|^"[^"]*",$/, `this looks like JSON. ${EXPECTED}`],
  [/^\S+(?: -?\d\.\d+(?:e-?\d+)?){3}/, `this looks like word vectors. ${EXPECTED}`],
  [/^\S*[^\s\d,;|] \d+(?: [a-z]+)?$/, 'this looks like a jieba dictionary. Pass it with --dictionary.'],
  [/^(?:__label__|-?\d+[\t,])/, `this looks like labelled or numbered rows. ${EXPECTED}`],
];

function parsePlain(lines: readonly Line[], file: string): SynonymGroup[] {
  const opening = lines.slice(0, OPENING_LINES);
  for (const [looks, problem] of OTHER_FILES) {
    const found = opening.filter(({ text }) => looks.test(text));
    if (found.length * 2 > opening.length) throw new InputError(problem, { file, line: found[0]!.number });
  }
  const directed = lines.find(({ text }) => text.includes('=>'));
  if (directed) {
    throw new InputError(`"=>" rules are not supported. ${EXPECTED}`, { file, line: directed.number });
  }
  const separator = /[\t,，、،;；؛|]/;
  // Decided for the whole file, or a lone "ice cream" in a list with commas would make two synonyms.
  const separated = lines.filter(({ text }) => separator.test(text)).length * 2 >= lines.length;
  return lines.map(({ text }) => ({
    // A spreadsheet may have saved each cell in quotes.
    words: text.replaceAll('"', '').split(separated || separator.test(text) ? separator : /\s+/),
  }));
}

/** The groups of a Tongyici Cilin file, an Open Multilingual Wordnet tab file, or a list with one group a line. */
export function parseSynonyms(lines: readonly Line[], file: string): SynonymGroup[] {
  const has = (pattern: RegExp) => lines.slice(0, OPENING_LINES).some(({ text }) => pattern.test(text));
  const parse = has(WORDNET_LINE) ? parseWordnet : has(CILIN_LINE) ? parseCilin : parsePlain;
  const senses = parse(lines, file).map((group) => ({
    ...group,
    words: [...new Set(group.words.map((word) => word.trim()).filter(Boolean))],
  }));
  const groups = senses.filter(({ words }) => words.length > 1);
  if (groups.length === 0 && parse === parsePlain) {
    throw new InputError(`no synonyms found. ${EXPECTED}`, { file });
  }
  return parse === parseWordnet ? [...groups, ...loneSenses(senses, groups)] : groups;
}
