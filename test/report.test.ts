import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type AugmentOptions, augment, evaluate, type ReportOptions, report, tune } from '../src/api/index.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

const REVIEWS = readFileSync(inProject('examples/reviews.en.csv'), 'utf8').split('\n').slice(0, 61).join('\n');
const asLines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const textOf = (page: string) => page.replace(/<style>[^<]*|<[^>]*>/g, '').replace(/\s+/g, ' ');
const headingsOf = (page: string) => [...page.matchAll(/<h3>([^<]*)/g)].map(([, heading]) => heading);

function setUp(files: Record<string, string> = { 'in.csv': REVIEWS }) {
  const space = createWorkspace(files);
  const [input, run] = [space.path(Object.keys(files)[0]!), space.path('run')];
  return {
    ...space,
    input,
    run,
    augment: (options: AugmentOptions = {}) =>
      augment(input, { output: space.path('out.jsonl'), run, jobs: 1, ...options }),
    async report(options?: ReportOptions) {
      const result = await report(run, options);
      const page = readFileSync(result.output, 'utf8');
      expect(page).not.toMatch(/NaN|Infinity|undefined|\[object/);
      expect(page).not.toContain(space.folder);
      return { ...result, page, text: textOf(page) };
    },
  };
}

describe('after augment alone', () => {
  test('it evaluates as evaluate would, saves that, and draws every part', async () => {
    const space = setUp();
    const { summary } = await space.augment({ n: 2, seed: 7 });
    const { evaluation, evaluated, page, text, notes } = await space.report();
    expect(evaluation).toEqual(await evaluate(space.input, { n: 2, seed: 7, ratios: [0.5, 1, 2, 4] }));
    expect({ evaluated, notes }).toEqual({ evaluated: true, notes: [] });
    expect(JSON.parse(space.read('run/evaluation.json'))).toEqual(evaluation);
    expect(headingsOf(page)).toEqual(
      expect.arrayContaining([
        'Gain by ratio',
        'Learning curve',
        'Class balance',
        'F1 change by class',
        'From proposed to kept',
        'New rows',
        'Map of the rows',
        'Precision and recall',
        'Loss curves',
        'Likely mislabelled originals',
        'Leaks',
      ]),
    );
    expect(text).toContain(summary.signature);
    expect(text).toContain(`Verdict: ${evaluation!.verdict}`);
    expect(page.match(/<title>From row/g)).toHaveLength(summary.added);
    expect(await space.report()).toMatchObject({ evaluated: false, page });
  });

  test('the page may load nothing, and allows its own style sheet', async () => {
    const space = setUp();
    await space.augment();
    const { page, text } = await space.report({ evaluate: false });
    const hash = createHash('sha256')
      .update(/<style>(.*)<\/style>/s.exec(page)![1]!)
      .digest('base64');
    expect(page).toContain(`content="default-src 'none'; style-src 'sha256-${hash}';`);
    expect(page).not.toMatch(/<script|<link|<img|url\(|\ssrc=|\sstyle=|href="[^#]/);
    expect(text).toContain('The evaluation was skipped');
    expect(space.list('run')).not.toContain('evaluation.json');
  });

  test('stages are ablated, and rows that only fed a stage are not shown as new', async () => {
    const space = setUp();
    const stages = [
      { name: 'first', n: 1, keep: false, methods: ['swap'] },
      { name: 'second', n: 1, from: 'first', methods: ['keyboard'] },
      { name: 'third', n: 1, methods: ['delete'] },
    ];
    const { summary } = await space.augment({ recipe: { stages }, protect: ['battery'] });
    const { evaluation, page, text } = await space.report();
    expect(evaluation!.ablation.map(({ stage }) => stage)).toEqual(['second', 'third']);
    expect(headingsOf(page)).toContain('What each stage adds');
    expect(text).toContain(`Only fed a later stage−${summary.stages[0]!.added}`);
    expect(page.match(/<title>From row/g)).toHaveLength(summary.added);
  });
});

describe('it judges only the recipe that ran', () => {
  test('word lists must be given again, unchanged', async () => {
    const space = setUp({ 'in.csv': REVIEWS, 'words.txt': 'good, splendid\nslow, tardy\n' });
    const lists = { synonyms: [space.path('words.txt')], builtInSynonyms: false };
    await space.augment({ ...lists, recipe: 'eda', n: 1 });
    const without = await space.report();
    expect(without.evaluation).toBeUndefined();
    expect(without.text).toMatch(/custom word lists.*--synonyms/);
    await expect(report(space.run, { synonyms: lists.synonyms })).rejects.toThrow(/not what this run was made with/);
    const { evaluation } = await space.report(lists);
    expect(evaluation!.splitScores).toEqual(
      (await evaluate(space.input, { ...lists, recipe: 'eda', n: 1 })).splitScores,
    );
  });

  test('a plugin must be given again, unchanged', async () => {
    const plugin = "export const methods = [{ name: 'thanks', vary: (text) => text + ' Thanks.' }];";
    const space = setUp({ 'in.csv': REVIEWS, 'own.mjs': plugin, 'other.mjs': plugin.replace('Thanks.', 'Bye.') });
    const plugins = [space.path('own.mjs')];
    await space.augment({ plugins, methods: ['thanks'], n: 1, command: ['augment', '--plugin', ...plugins] });
    expect((await space.report()).notes).toEqual([expect.stringContaining('--plugin')]);
    await expect(report(space.run, { plugins: [space.path('other.mjs')] })).rejects.toThrow(
      /--plugin gives now is not/,
    );
    expect((await space.report({ plugins })).evaluation!.subject.name).toBe('thanks');
  });

  test('an edited recipe.json is refused', async () => {
    const space = setUp();
    await space.augment();
    writeFileSync(space.path('run/recipe.json'), space.read('run/recipe.json').replace('"n": 4', '"n": 2'));
    await expect(report(space.run)).rejects.toThrow(/not the recipe that ran/);
  });
});

describe('with a saved evaluation', () => {
  test('the sweep is added when the same scores come out again', async () => {
    const space = setUp();
    await space.augment();
    const saved = await evaluate(space.input, { run: space.run, folds: 3, repeats: 1 });
    const { evaluation } = await space.report();
    expect(evaluation!.byRatio).toHaveLength(4);
    expect({ ...evaluation, byRatio: [] }).toEqual(saved);
  });

  test('other folds get a word in place of the sweep', async () => {
    const space = setUp();
    await space.augment();
    await evaluate(space.input, { run: space.run, seed: 5, repeats: 1 });
    expect(await space.report()).toMatchObject({
      evaluated: false,
      text: expect.stringContaining('--ratios 0.5,1,2,4'),
    });
  });

  test.each([
    [{ recipe: 'aeda' }, /verdict is on the recipe aeda, but this run.*careful/],
    [{ ratio: 0.5 }, /verdict is on 0.5 new rows for each original/],
  ])('one of %o is flagged, and kept', async (options, caution) => {
    const space = setUp();
    await space.augment();
    await evaluate(space.input, { ...options, run: space.run, repeats: 1 });
    const { notes, text, evaluated } = await space.report();
    expect(notes[0]).toMatch(caution);
    expect(text).toMatch(caution);
    expect(evaluated).toBe(false);
  });

  test('that of tune stands as it is', async () => {
    const space = setUp();
    const { evaluation } = await tune(space.input, {
      output: space.path('out.csv'),
      run: space.run,
      methods: ['swap'],
    });
    expect(await space.report()).toMatchObject({
      evaluation,
      notes: [],
      text: expect.stringContaining('leaven tune chose'),
    });
  });

  test('a folder may hold nothing else; leaks are shown', async () => {
    const [header, ...rows] = REVIEWS.split('\n');
    const file = (some: string[]) => [header, ...some].join('\n');
    const held = [...rows.slice(40), '99,No label here.,'];
    const space = setUp({ 'in.csv': file(rows.slice(0, 40)), 'test.csv': file(held), 'theirs.csv': file(rows) });
    await evaluate(space.input, { test: space.path('test.csv'), augmented: space.path('theirs.csv'), run: space.run });
    const { text, page } = await space.report();
    expect(text).toMatch(/Test rows leaked.*Row 41 of the augmented file repeats test row 1/);
    expect(text).toContain('1 row of test.csv with no label');
    expect(headingsOf(page)).toContain('Class balance');
  });

  test.each([
    [
      'helps',
      3,
      [1, 5],
      'The new rows help.',
      '+3.0 points against plain copies, with a 95% interval of +1.0 to +5.0',
      120,
      '120 more',
    ],
    ['hurts', -3, [-5, -0.02], 'The new rows hurt.', '−5.0 to −0.02', -30, '30 fewer'],
  ])('%s is put in words', async (verdict, gain, interval, heading, figures, rows, worth) => {
    const space = setUp();
    const saved = await evaluate(space.input, { run: space.run, repeats: 1 });
    const equivalentRealRows = { rows, interval: [rows - 9, rows + 9], atLeast: false, gainFromDoubling: 2 };
    const changed = { ...saved, verdict, gain, interval, control: 'copies', equivalentRealRows };
    writeFileSync(space.path('run/evaluation.json'), JSON.stringify(changed));
    const { text } = await space.report();
    for (const part of [heading, figures, `about ${worth} real labelled rows`]) expect(text).toContain(part);
  });
});

describe('kinds of data', () => {
  test.each([
    ['unlabelled', { 'in.txt': 'The food was good.\nThe room was small.\n' }, {}, 'The data has no labels'],
    ['one class', { 'in.csv': 'text,label\nThe food was good.,a\nThe room was big.,a\n' }, {}, 'needs two classes'],
    ['no new rows', { 'in.csv': REVIEWS }, { n: 0 }, 'No rows were added.'],
    ['multi-label', { 'in.jsonl': readFileSync(inProject('examples/topics.en.jsonl'), 'utf8') }, {}, 'Subset accuracy'],
  ])('%s', async (_, files, options, expected) => {
    const space = setUp(files);
    await space.augment(options);
    expect((await space.report()).text).toContain(expected);
  });

  test('many classes are folded away', async () => {
    const rows = Array.from({ length: 231 }, (_, at) => ({
      text: `ask ${at} about topic${at % 77}`,
      label: `c${at % 77}`,
    }));
    const space = setUp({ 'in.jsonl': asLines(rows) });
    await space.augment({ recipe: 'aeda', n: 1 });
    expect((await space.report({ evaluate: false })).text).toMatch(/65 more classes.*Show all 77 classes/);
  });

  test('long articles are cut to their edits', async () => {
    const rows = Array.from({ length: 12 }, (_, at) => ({ text: `Part ${at}. ${'The food was good. '.repeat(1000)}` }));
    const space = setUp({ 'in.jsonl': asLines(rows) });
    await space.augment({ methods: ['delete'], n: 1 });
    const { text } = await space.report();
    expect(text).toMatch(/And [\d,]+ more edits/);
    expect(text.length).toBeLessThan(15_000);
  });

  test('a large run is sampled, says so, and names rows by their place in the whole', async () => {
    const rows = Array.from({ length: 12_000 }, (_, at) => ({
      text: `${at % 2 ? 'good' : 'bad'} item${at}`,
      label: at % 2 === 1 || (at > 9000 && at % 100 === 0) ? 'up' : 'down',
    }));
    const space = setUp({ 'in.jsonl': asLines(rows) });
    await space.augment({ recipe: 'aeda', n: 1 });
    const { evaluation, text, page } = await space.report();
    expect(text).toContain('measured on 5,000 rows, and this run has 12,000');
    expect(page.length).toBeLessThan(300_000);
    expect(evaluation!.likelyMislabelled.length).toBeGreaterThan(0);
    for (const { row, text } of evaluation!.likelyMislabelled) expect(rows[row - 1]!.text).toBe(text);
  });
});

describe('the command', () => {
  test('prints the verdict for programs', async () => {
    const space = setUp();
    await space.augment();
    const { status, stdout } = space.leaven(['report', 'run', '-o', 'page.html', '--json']);
    const { verdict, gain, interval } = JSON.parse(space.read('run/evaluation.json'));
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ output: 'page.html', verdict, gain, interval, evaluated: true, notes: [] });
    expect(space.read('page.html')).toMatch(/^<!doctype html>/);
  });

  test('never writes over data', async () => {
    const space = setUp({ 'in.html': 'The food was good.\nThe room was small.\n', 'other.csv': REVIEWS });
    await space.augment({ format: 'lines' });
    symlinkSync(space.path('other.csv'), space.path('link.html'));
    const targets = [
      'in.html',
      'out.jsonl',
      'other.csv',
      'link.html',
      'run/manifest.json',
      'run/evaluation.json',
      'run/originals/000001.jsonl',
    ];
    for (const target of targets) {
      await expect(report(space.run, { output: space.path(target) }), target).rejects.toThrow(/Give -o another name/);
    }
    expect(space.read('other.csv')).toBe(REVIEWS);
  });

  test('a folder that is no run, or a broken evaluation, is one message and exit 2', () => {
    const space = setUp();
    mkdirSync(space.run);
    expect(space.leaven(['report', 'run'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a run folder'),
    });
    writeFileSync(space.path('run/evaluation.json'), '{"format":');
    expect(space.leaven(['report', 'run'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not an evaluation'),
    });
    expect(space.list('run')).toEqual(['evaluation.json']);
  });
});

test('markup in a text, a label, a column or a file name stays text', async () => {
  const markup = `<x-tag a="b" c='d'>`;
  const rows = Array.from({ length: 20 }, (_, at) => ({
    [markup]: `${markup} the food was good ${at}`,
    label: `${markup}${at % 2}`,
  }));
  const space = setUp({ [`${markup}.jsonl`]: asLines([...rows, { [markup]: 'alone', label: `${markup}rare` }]) });
  await space.augment({ textColumn: markup, labelColumn: ['label'], recipe: 'aeda' });
  const { page, evaluation } = await space.report();
  expect(evaluation!.notes.join()).toContain(markup);
  expect(page).toContain('&lt;x-tag a=&quot;b&quot; c=&#39;d&#39;&gt;');
  expect(page).not.toContain('<x-tag');
});
