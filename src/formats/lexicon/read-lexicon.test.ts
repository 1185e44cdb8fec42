import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { NO_USER_LEXICON } from '../../core/language.ts';
import { readLexicon } from './read-lexicon.ts';

const folder = mkdtempSync(join(tmpdir(), 'leaven-lexicon-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function save(content: string | Buffer): string {
  const path = join(folder, `list-${files++}.txt`);
  writeFileSync(path, content);
  return path;
}
const groupsOf = async (content: string | Buffer) => (await readLexicon({ synonyms: [save(content)] })).synonyms;
const wordsOf = async (content: string) => (await groupsOf(content)).map((group) => group.words);

it('gives the empty lexicon for no files', async () => {
  expect(await readLexicon({})).toEqual(NO_USER_LEXICON);
});

describe('Cilin', () => {
  const CILIN =
    'Ed99A01= 好吃 美味 可口\r\nBr99A01# 咖啡 绿茶 果汁\r\nBr99A02@ 豆浆\r\nDm99A01# 学校 医院 银行 公司 商店\r\nHj99A01=\u3000购买\u3000采购\r\n';

  it.each(['utf8', 'gb18030', 'utf16'])('keeps only the = groups, in %s', async (encoding) => {
    expect(await groupsOf(iconv.encode(CILIN, encoding))).toEqual([
      { words: ['好吃', '美味', '可口'], partOfSpeech: 'adjective' },
      { words: ['购买', '采购'], partOfSpeech: 'verb' },
    ]);
  });

  it('takes nothing from a file of related words', async () => {
    expect(await groupsOf('X1# 咖啡 绿茶 果汁')).toEqual([]);
  });
});

it('groups the lemmas of a wordnet by synset, and nothing else', async () => {
  const lines = [
    '# A wordnet\txx\thttps://example.com\tCC0',
    '00000001-a\tcmn:lemma\t美丽+的',
    '00000002-n\tlemma\tice_cream',
    '00000001-a\tcmn:lemma\t漂亮+的',
    '00000001-a\tcmn:lemma\t像…一样',
    '00000001-a\tcmn:def\t0\t样子好看',
    '00000002-n\tlemma\tgelato',
    '00000003-n\tarb:lemma\tكِتاب',
    '00000003-n\tarb:lemma:root\tكتب',
  ];
  expect(await groupsOf(lines.join('\n'))).toEqual([
    { words: ['美丽', '漂亮'], partOfSpeech: 'adjective' },
    { words: ['ice cream', 'gelato'], partOfSpeech: 'noun' },
  ]);
});

it("keeps a wordnet's synset of one word where it is a further sense, however the word is vowelled", async () => {
  const lemmas = [
    [1, 'عَيْن'],
    [1, 'مقلة'],
    [2, 'عين'],
    [3, 'نبع'],
  ];
  const wordnet = lemmas.map(([synset, lemma]) => `0000000${synset}-n\tlemma\t${lemma}`).join('\n');
  expect(await wordsOf(wordnet)).toEqual([['عَيْن', 'مقلة'], ['عين']]);
});

describe('plain lists', () => {
  it.each([',', ', ', '\t', ' ', '，', '、', '، ', ';', ' | '])('may be separated by "%s"', async (separator) => {
    expect(await wordsOf(`\ufeff# sizes\n\nbig${separator}large${separator}big\n`)).toEqual([['big', 'large']]);
  });

  it('keep phrases whole, even alone on a line', async () => {
    expect(await wordsOf('"log in","sign in",,\nice cream\n')).toEqual([['log in', 'sign in']]);
  });

  it.each([
    ['big\nlarge\n', /no synonyms found/],
    ['', /no synonyms found/],
    ['{\n"big": ["large"],\n"small": ["little"]\n}', /line 1: this looks like JSON/],
    ['2 3\nbig 0.1 -0.2 0.3\nsmall 0.4 0.5 -0.6', /line 2: this looks like word vectors/],
    ['云计算 5 n\n外卖员 3', /--dictionary/],
    ['1\tgood food\n0\tbad food', /labelled or numbered rows/],
    ['big, large\ntv => television', /line 2: "=>"/],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0]), /list-\d+\.txt: .*text/],
  ])('are not confused with other files: %#', async (content, message) => {
    const reading = groupsOf(content);
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toBeInstanceOf(InputError);
  });
});

it('joins stop-word files, in which a lone # is a word', async () => {
  const { stopWords } = await readLexicon({ stopWords: [save('的 \r\n#\r\n\r\nas well\r\n'), save('# more\n的\n了')] });
  expect(stopWords).toEqual(['的', '#', 'as well', '了']);
});

it('reads every form of jieba line', async () => {
  const { dictionary } = await readLexicon({ dictionary: [save('云计算 5 n\n外卖员 n\n满减 0\n凑单\nType C 20\n')] });
  expect(dictionary).toEqual([
    { word: '云计算', frequency: 5, tag: 'n' },
    { word: '外卖员', tag: 'n' },
    { word: '满减', frequency: 0 },
    { word: '凑单' },
    { word: 'Type C', frequency: 20 },
  ]);
});

it('names a file that is missing', async () => {
  await expect(readLexicon({ stopWords: [join(folder, 'absent.txt')] })).rejects.toThrow(/absent\.txt/);
});
