import { describe, expect, it } from 'vitest';
import { type AugmentOptions, augment } from '../src/api/index.ts';
import { createRandom, sample } from '../src/core/random.ts';
import { undo, variantsOf } from './support/variants.ts';
import { createWorkspace } from './support/workspace.ts';

describe.each(['careful', 'eda', 'aeda', 'typing'])('the preset %s', (recipe) => {
  it.each<[string, (string | RegExp)[], AugmentOptions?]>([
    ['Version 2.31.4 of this excellent software costs $24.75 today', ['2.31.4', '$24.75']],
    ['Part:\tdesk lamp\nState: very badly damaged and really dirty', ['\t', '\n']],
    ['the very expensive meal was not worth it', ['not worth']],
    ['这家店的菜非常贵，而且不好吃', ['不好吃']],
    ['الفندق سيء جدا ولا أنصح به', ['لا أنصح']],
    ['The room was very small but the view was wonderful', [/\bbut\b/]],
    ['I want a refund, quickly. The service was terrible.', [/\brefund\b/], { protect: ['refund'] }],
    ['my Gift Card suddenly stopped working and I am very angry', ['Gift Card'], { protect: ['gift card'] }],
    ['my order 龘 shows [UNK] on the very small screen', ['[UNK]']],
    [
      'Please write to help.desk@example.com or see https://example.com/big-sale very soon',
      ['help.desk@example.com', 'https://example.com/big-sale'],
    ],
    [
      'We had a wonderful trip to Long Beach with @big_dog #great_day 👨‍👩‍👧',
      ['Long Beach', '@big_dog', '#great_day', '👨‍👩‍👧'],
    ],
    ['等了两个小时才送到，速度非常慢', ['两个小时']],
    ['the parcel arrived 3 days late and the box was very dirty', ['3 days']],
  ])('keeps what matters in %j', async (text, kept, options) => {
    const variants = await variantsOf(text, { recipe, ...options });
    expect(variants.length).toBeGreaterThan(0);
    for (const variant of variants) for (const part of kept) expect(variant).toMatch(part);
  });

  it('changes nothing outside its edits, and keeps the original verbatim', async () => {
    const texts = ["We're  happy the drop-off was quick.", '5号桌的HDMI线坏了，请尽快处理。'];
    const { rows, lineage } = await augment(texts, { recipe, provenance: true, trace: true });
    expect(rows.filter((row) => !row.aug_method).map(({ text }) => text)).toEqual(texts);
    expect(new Set(lineage.accepted.map(({ parent }) => parent))).toEqual(new Set(['1', '2']));
    for (const row of lineage.accepted) expect(undo(row)).toBe(texts[Number(row.parent) - 1]);
  });

  it('puts only Arabic into Arabic', async () => {
    const variants = await variantsOf('وصلت الشحنة بسرعة والخدمة ممتازة اليوم', { recipe });
    expect(variants.length).toBeGreaterThan(0);
    for (const variant of variants) expect(variant).toMatch(/^[\p{Script_Extensions=Arabic}\p{P} ]+$/u);
  });

  it.each(['so   very  slow', 'Splendid', '5512 0087', 'beep beep beep', '🐢👨‍👩‍👧', 'nice coat'])(
    'keeps %j, and explains any shortfall',
    async (text) => {
      const { rows, summary } = await augment([text], { recipe, n: 4 });
      const texts = rows.map((row) => row.text as string);
      expect(texts[0]).toBe(text);
      expect(new Set(texts).size).toBe(texts.length);
      expect(texts.filter((made) => made.trim() === '')).toEqual([]);
      expect(Object.values(summary.shortfall).reduce((sum, count) => sum + count, texts.length - 1)).toBe(4);
    },
  );

  it('never gives the opposite', async () => {
    const variants = await variantsOf('房间干净，价格便宜，值得推荐', { recipe, n: 40 });
    expect(variants.length).toBeGreaterThan(0);
    expect(variants.filter((variant) => /脏|昂贵|不值得/.test(variant))).toEqual([]);
  });
});

describe('careful', () => {
  it('does not take 非常 for a negator', async () => {
    expect(await variantsOf('这个方案非常好', { n: 30 })).toContain('这个方案相当好');
  });

  it.each([
    'The printer on floor two jammed this morning.',
    'Nobody told me the meeting had been moved.',
    'Water boils at a lower temperature on mountains.',
    '猫在垫子上趴了一整天也没动。',
    'لم يخبرني أحد أن الاجتماع قد تم تأجيله.',
  ])('has something for the ordinary sentence %j', async (text) => {
    expect(await variantsOf(text)).not.toEqual([]);
  });

  it('puts no Arabic preposition before an accusative', async () => {
    const variants = await variantsOf('أريد تحديثا سريعا عن الشحنة', { n: 40 });
    expect(variants.length).toBeGreaterThan(0);
    expect(variants.filter((variant) => variant.includes('في تحديثا'))).toEqual([]);
  });

  it('changes one place when a word stands twice', async () => {
    const { lineage } = await augment(['cheap food and cheap drinks'], { n: 1, trace: true });
    expect(lineage.accepted.map(({ edits }) => edits.length)).toEqual([1]);
  });

  it('handles a Chinese row in an English file as Chinese', async () => {
    const english = ['The battery is excellent', 'The screen is very bright', 'It arrived quickly'];
    const { rows, summary } = await augment([...english, '电池的续航时间非常短'], { provenance: true });
    expect(summary.languages).toEqual({ en: 3, zh: 1 });
    const made = rows.filter((row) => Number(row.aug_source) === 4).map(({ text }) => text);
    expect(made.length).toBeGreaterThan(0);
    for (const text of made) expect(text).toMatch(/^[\p{Script=Han}\p{P}]+$/u);
  });

  it('deletes an optional word, unless it predicts the label', async () => {
    const things = ['hotel', 'film', 'meal', 'book', 'phone', 'trip', 'show', 'game', 'song', 'shop', 'park', 'desk'];
    const deletions = async (labelOf: (intense: boolean, at: number) => string) => {
      const rows = things.flatMap((thing, at) => [
        { text: `the ${thing} was really good`, label: labelOf(true, at) },
        { text: `we saw a ${thing} there`, label: labelOf(false, at) },
      ]);
      const { rows: made } = await augment(rows, { n: 60, onlyNew: true });
      return made.filter(({ text }) => /was good$/.test(text as string)).length;
    };
    expect(await deletions((_, at) => `k${at % 2}`)).toBeGreaterThan(0);
    expect(await deletions((intense) => (intense ? 'k0' : 'k1'))).toBe(0);
  });
});

it('takes synonyms from a Cilin file, but not words that are only related', async () => {
  const { path } = createWorkspace({ 'cilin.txt': 'Br12A01# 咖啡 绿茶 果汁\nBr13A01= 蛋糕 糕点\n' });
  const options = { methods: ['synonym'], synonyms: [path('cilin.txt')], builtInSynonyms: false };
  expect(await variantsOf('我点了咖啡和蛋糕', options)).toEqual(['我点了咖啡和糕点']);
});

describe('the EDA operations', () => {
  const vocabulary = [...'bcdfgjklmprstvwz'].flatMap((first) => ['alo', 'eru', 'imo'].map((rest) => first + rest));
  const random = createRandom(5);
  const texts = Array.from({ length: 200 }, () => sample(vocabulary, 20, random).join(' '));
  const wordsBy = async (method: string, alpha: number) =>
    (await variantsOf(texts, { methods: [method], alpha, n: 1, language: 'en' })).map((text) => text.split(' '));

  it('delete about alpha of the words, at every position', async () => {
    const kept = await wordsBy('delete', 0.2);
    expect(1 - kept.flat().length / 4000).toBeCloseTo(0.2, 1.5);
    for (let at = 0; at < 20; at++) {
      const gone = texts.filter((text, row) => !kept[row]!.includes(text.split(' ')[at]!)).length;
      expect(gone).toBeGreaterThan(20);
    }
  });

  it('keep one word when all should go', async () => {
    expect((await variantsOf('red hat', { methods: ['delete'], alpha: 1 })).sort()).toEqual(['hat', 'red']);
  });

  it('swap one pair for each tenth of the words', async () => {
    const swapped = await wordsBy('swap', 0.1);
    const moved = swapped.map((words, row) => words.filter((word, at) => word !== texts[row]!.split(' ')[at]).length);
    expect(new Set(moved)).toEqual(new Set([3, 4]));
    swapped.forEach((words, row) => {
      expect(words.sort()).toEqual(texts[row]!.split(' ').sort());
    });
  });

  it.each([
    [500, 16],
    [2000, 8],
    [2001, 4],
  ])('follow the advice for %i rows', async (rows, n) => {
    expect((await augment(Array(rows).fill('x'), { recipe: 'eda' })).summary.requested).toBe(rows * n);
  });
});
