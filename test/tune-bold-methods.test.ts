import { describe, expect, it } from 'vitest';
import { type AugmentOptions, augment } from '../src/api/index.ts';
import { readDataLines } from '../src/languages/data-file.ts';

type Rows = Record<string, string[]>;

/** The words that were added at the end of each label's rows. */
async function addedWords(rows: Rows, options: AugmentOptions = {}): Promise<Record<string, Set<string>>> {
  const records = Object.entries(rows).flatMap(([label, texts]) => texts.map((text) => ({ text, label })));
  const { lineage } = await augment(records, { methods: ['related'], n: 40, trace: true, ...options });
  const added = Object.fromEntries(Object.keys(rows).map((label) => [label, new Set<string>()]));
  for (const { parent, edits } of lineage.accepted) {
    for (const word of edits.at(-1)!.text.trim().split(' ')) added[records[Number(parent) - 1]!.label]!.add(word);
  }
  return added;
}

const framed = (frame: string, words: string) => words.split(' ').map((word) => frame.replace('_', word));
const PRAISE = 'great superb brilliant excellent wonderful amazing';
const BLAME = 'awful terrible horrible dreadful lousy pathetic';

describe('related', () => {
  it.each([
    ['the hotel was _', PRAISE, BLAME, 'outstanding', 'atrocious'],
    ['这家酒店很_', '优秀 完美 出色 精彩 理想 优质', '差劲 糟糕 恶劣 离谱 过分 可怕', '惊艳', '坑爹'],
    ['這家飯店很_', '優秀 完美 出色 精彩 理想 優質', '差勁 糟糕 惡劣 離譜 過分 可怕', '經典', '劣質'],
    ['الفندق _', 'رائع ممتاز وجميل عظيمة مميز مذهل', 'فاشل رديء وسخيف فظيعة بشع مزعج', 'مبهر', 'مخجل'],
  ])('adds unseen words of the field that leans to each label: %s', async (frame, up, down, praise, blame) => {
    const { a, b } = await addedWords({ a: framed(frame, up), b: framed(frame, down) });
    expect([a!.has(praise), a!.has(blame), b!.has(praise), b!.has(blame)]).toEqual([true, false, false, true]);
  });

  it.each(['the hotel was not _', 'the hotel looked _ but we left'])('takes no evidence from "%s"', async (frame) => {
    const { a } = await addedWords({ a: framed(frame, PRAISE), b: framed('the hotel was _', 'here there ours new') });
    expect([...a!].filter((word) => `${PRAISE} outstanding`.split(' ').includes(word))).toEqual([]);
  });

  it('adds no field that the labels share', async () => {
    const { a } = await addedWords({ a: framed('the hotel was _', PRAISE), b: framed('our car is _', PRAISE) });
    expect(a!.size).toBeGreaterThan(0);
    expect(a!.has('phenomenal')).toBe(false);
  });

  it('keeps the words that bear the label, whatever else it drops', async () => {
    const rows = [
      ...framed('so the _ hotel is in town', PRAISE).map((text) => ({ text, label: 'a' })),
      ...framed('so the _ hotel is in town', BLAME).map((text) => ({ text, label: 'b' })),
    ];
    const recipe = { stages: [{ n: 1, methods: [{ use: 'related', drop: 1 }] }] };
    const result = await augment(rows, { recipe, onlyNew: true });
    expect(result.rows.map(({ text }) => String(text).split(' ', 2).join(' '))).toEqual(
      framed('_ town', `${PRAISE} ${BLAME}`),
    );
  });
});

describe('echo', () => {
  it('adds other forms of leaning words, and no word that leans to another label', async () => {
    const { a } = await addedWords(
      { a: framed('she _ it', 'purchased booked'), b: framed('we _ them', 'bought reserved') },
      { methods: ['echo'] },
    );
    expect([a!.has('purchases'), a!.has('bought'), a!.has('reserved')]).toEqual([true, false, false]);
  });

  it("adds the words of a label's name only where they are several, used in the texts and not negated", async () => {
    const added = await addedWords(
      { lost_card: ['it is gone'], card_not_working: ['it fails'], spam: ['a working card'], other: ['lost spam'] },
      { methods: ['echo'] },
    );
    expect([added.lost_card!.has('lost'), added.lost_card!.has('card')]).toEqual([true, true]);
    expect([added.card_not_working!.has('working'), added.spam!.has('spam')]).toEqual([false, false]);
  });

  it('adds nothing to unlabelled rows', async () => {
    expect((await augment(framed('the hotel was _', PRAISE), { methods: ['echo', 'related'] })).summary.added).toBe(0);
  });
});

it.each(['en', 'zh', 'ar'].flatMap((code) => [`${code}-feelings`, `${code}-topics`]))('%s is well formed', (name) => {
  const faulty = readDataLines(`related/${name}.txt`).filter((line) => {
    const words = line.split(' ').slice(2);
    const shaped = /^[a-z]+(?:\/[a-z]+)? (?:adj|adv|noun|mass|verb|name|other):(?: \S+)+$/.test(line);
    return !shaped || new Set(words).size < words.length;
  });
  expect(faulty).toEqual([]);
});
