import { expect, it } from 'vitest';
import { augment } from '../src/api/index.ts';
import { inProject } from './support/workspace.ts';

/** The reason for which a rewrite is rejected, or `accepted`. */
async function fateOf(before: string, after: string): Promise<string> {
  const methods = [{ name: 'given', vary: () => [after] }];
  const { lineage } = await augment([before], { methods, protect: ['gift card'], trace: true });
  return lineage.accepted.length === 1 ? 'accepted' : lineage.rejected[0]!.reason!;
}

it.each([
  ['negation', 'it is not good', 'it is good'],
  ['negation', 'it is good', "it isn't good"],
  ['negation', 'not cheap and good', 'cheap and not good'],
  ['negation', '这个不好吃', '这个好吃'],
  ['negation', '不错过每次活动', '挺好过每次活动'],
  ['negation', 'لا أنصح بهذا المطعم', 'أنصح بهذا المطعم'],
  ['accepted', '这个方案非常好', '这个方案相当好'],
  ['accepted', '味道不错', '味道很好'],
  ['accepted', 'the meal is not good', 'the dinner is not good'],
  ['contrast', 'small but clean', 'small and clean'],
  ['contrast', '有点贵但是好吃', '有点贵而且好吃'],
  ['accepted', 'small but clean', 'small yet clean'],
  ['literals', 'it cost 19.50 in all', 'it cost 19 50 in all'],
  ['literals', 'it was late', 'it was 2 days late'],
  ['literals', '等了两个小时', '等了三个小时'],
  ['literals', 'see https://example.com/a now', 'see https://example.com/b now'],
  ['literals', 'mail big.cat@example.com now', 'mail large.cat@example.com now'],
  ['literals', 'we flew to Long Beach today', 'we flew to Lengthy Beach today'],
  ['literals', 'my gift card broke', 'my present card broke'],
  ['literals', 'so good 😀', 'so good 😡'],
  ['accepted', 'rooms 4 and 7 are free', 'rooms 7 and 4 are free'],
  ['shape', 'a fine day', '...'],
  ['shape', 'a fine day', 'a fine\tday'],
  ['shape', 'so =HYPERLINK(A) is fine', '=HYPERLINK(A) is fine'],
  ['shape', 'well - a fine day', ' - a fine day'],
  ['shape', '-a fine day', '=a fine day'],
  ['accepted', '- a fine day', '- a lovely day'],
  ['shape', 'the staff were kind and the rooms were clean and bright', 'the'],
  ['duplicate', 'a fine day', 'a fine day'],
])('%s: %j to %j', async (fate, before, after) => {
  expect(await fateOf(before, after)).toBe(fate);
});

it('lets the band in the recipe decide', async () => {
  const stageWith = (min: number) => ({ stages: [{ methods: ['delete'], guards: [{ use: 'shape', min }] }] });
  const text = ['the rooms were clean and bright'];
  expect((await augment(text, { recipe: stageWith(0.5) })).summary.added).toBe(4);
  const { summary, lineage } = await augment(text, { recipe: stageWith(0.99), trace: true });
  expect([summary.added, summary.shortfall]).toEqual([0, { rejected: 4 }]);
  expect(lineage.rejected[0]!.scores[0]).toBeGreaterThan(0.5);
});

it('holds a borderline row for review, unless a later guard rejects it', async () => {
  const methods = [{ name: 'given', vary: () => ['not bad', 'bad at all', 'not bad at all, no', 'not bad at ALL'] }];
  const recipe = { stages: [{ methods: ['given'], guards: [{ use: 'shape', review: 0.9 }, 'negation'] }] };
  const { lineage } = await augment(['not bad at all'], { recipe, methods, trace: true });
  expect(lineage.rejected.map(({ reason }) => reason)).toEqual(['review', 'negation', 'negation']);
  expect(lineage.accepted.map(({ scores }) => scores)).toEqual([[1, 1]]);
});

it("can demand more of careful's confidence", async () => {
  const guardedBy = async (min: number) => {
    const recipe = { stages: [{ methods: ['careful'], guards: [{ use: 'confidence', min }] }] };
    const { lineage } = await augment(inProject('examples/reviews.en.csv'), { recipe, trace: true });
    return Math.min(...lineage.accepted.map(({ scores }) => scores[0]!));
  };
  expect(await guardedBy(0)).toBeLessThan(0.85);
  expect(await guardedBy(0.85)).toBeGreaterThanOrEqual(0.85);
});
