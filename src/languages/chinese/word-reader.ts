import type { Word } from '../../core/language.ts';
import { readDataLines } from '../data-file.ts';
import { type Register, registerOf } from './register.ts';
import type { Entry, Rulebook } from './rulebook.ts';
import { type Script, scriptOf, simplify } from './script.ts';
import type { Segmenter } from './segmenter.ts';
import type { WordClasses } from './word-classes.ts';

/** What is known about a word wherever it stands. */
export interface WordType {
  /** Simplified. */
  form: string;
  classes: number;
  entry: Entry | undefined;
  sort: 'han' | 'alphanumeric' | 'mark';
  /** The words of a phrase that jieba's dictionary has as one, such as 太慢. */
  parts: WordType[] | undefined;
}

export interface Row {
  /** The text in simplified characters, at the same offsets. */
  plain: string;
  script: Script;
  register: Register;
}

export interface ChineseWord extends Word {
  type: WordType;
  row: Row;
  /** Punctuation, a space or the start of the row comes just before it. */
  opensClause: boolean;
}

const CACHE_LIMIT = 200_000;
const HAN = /\p{Script=Han}/u;
const ALPHANUMERIC = /^[\p{L}\p{N}]/u;
const NUMBER = /^\p{N}/u;
const DEGREE = /^(?:[太很挺真好超]|非常|特别|十分|比较|有点)/;
const JOINERS = ".-'’";

export function createWordReader(
  segmenter: Segmenter,
  classes: WordClasses,
  rulebook: Rulebook,
): (text: string) => ChineseWord[] {
  const types = new Map<string, WordType>();
  const gradable = classes.bit('grade');
  const splits = new Map<string, string[]>();
  for (const phrase of readDataLines('zh/splits.txt').join(' ').split(' ')) {
    splits.set(phrase.replaceAll('/', ''), phrase.split('/'));
  }

  function partsOf(form: string): string[] | undefined {
    if (form.length < 2 || segmenter.isUsersWord(form)) return undefined;
    const listed = splits.get(form);
    if (listed) return listed.length > 1 ? listed : undefined;
    const degree = DEGREE.exec(form)?.[0];
    if (!degree || classes.of(form, undefined) & gradable) return undefined;
    const rest = form.slice(degree.length);
    return classes.of(rest, undefined) & gradable ? [degree, rest] : undefined;
  }

  function typeOf(form: string): WordType {
    let type = types.get(form);
    if (type) return type;
    const sort = HAN.test(form) ? 'han' : ALPHANUMERIC.test(form) ? 'alphanumeric' : 'mark';
    const tag = sort === 'han' ? (segmenter.tag(form) ?? 'x') : NUMBER.test(form) ? 'digit' : 'eng';
    const parts = sort === 'han' ? partsOf(form)?.map(typeOf) : undefined;
    type = { form, classes: classes.of(form, tag), entry: rulebook.entry(form), sort, parts };
    if (types.size >= CACHE_LIMIT) types.clear();
    types.set(form, type);
    return type;
  }

  return (text) => {
    const script = scriptOf(text);
    const plain = script === 'traditional' ? simplify(text) : text;
    const row: Row = { plain, script, register: registerOf(plain) };
    const words: ChineseWord[] = [];
    let last: ChineseWord | undefined;
    let at = 0;

    const add = (type: WordType) => {
      const start = at;
      at += type.form.length;
      if (type.sort === 'mark') return;
      if (type.sort === 'alphanumeric' && last?.type.sort === 'alphanumeric') {
        if (last.end === start || (last.end === start - 1 && JOINERS.includes(text[last.end]!))) {
          last.end = at;
          last.text = text.slice(last.start, at);
          return;
        }
      }
      const written = script === 'traditional' ? text.slice(start, at) : type.form;
      const afterPercent = last?.end === start - 1 && text[start - 1] === '%';
      last = { start, end: at, text: written, type, row, opensClause: last?.end !== start && !afterPercent };
      words.push(last);
    };
    for (const piece of segmenter.cut(row.plain)) {
      const type = typeOf(piece);
      if (type.parts) for (const part of type.parts) add(part);
      else add(type);
    }
    return words;
  };
}
