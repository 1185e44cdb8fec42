import { readFileSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { augment, exportRun, exportSample, importVerdicts } from '../src/api/index.ts';
import { readDataset } from '../src/formats/read-dataset.ts';
import { tableFromRecords, toRecords } from '../src/formats/records.ts';
import { writeDataset } from '../src/formats/write-dataset.ts';
import { appending, STAGED, serve, staged, writeRunOf } from './support/review.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

const CSV = 'id;text;label\r\n007;"good food";up\r\n8;cold soup;down\r\n';
const JSONL =
  '{"id": 12345678901234567890, "text": "good food", "label": 1, "n": 1.0, "more": {"exact": [NaN, null]}}\n' +
  '{"text": "cold soup", "label": 0}\n{"text": null, "label": 0}\n';
const once = { methods: [appending('add', { today: 1 })] };

async function runOn(files: Record<string, string>, options = {}) {
  const workspace = createWorkspace({ ...STAGED, ...files });
  const { path } = workspace;
  const input = Object.keys(files)[0]!;
  const output = path(input.replace('in', 'more'));
  const run = (await augment(path(input), { output, ...('methods' in options ? {} : staged(path)), ...options })).run!;
  const exported = async (more = {}) => readFileSync((await exportRun(run, more)).output, 'utf8');
  return { ...workspace, run, exported, ...(await serve(run)) };
}

describe('with no verdicts', () => {
  const outputs = ['csv', 'tsv', 'jsonl', 'json', 'xlsx', 'parquet', 'ft', 'jsonl.gz'];
  it.each(outputs)('gives the bytes of augment, to and from .%s, when the input is gone', async (extension) => {
    const { path } = createWorkspace({ ...STAGED, 'in.csv': CSV, 'in.jsonl': JSONL });
    const check = async (input: string, name: string, options = {}) => {
      const { run } = await augment(path(input), { ...staged(path), output: path(name), ...options });
      rmSync(path(input));
      expect(readFileSync((await exportRun(run!)).output)).toEqual(readFileSync(path(name)));
    };
    await check('in.csv', `a.${extension}`, { provenance: extension !== 'ft' });
    await check('in.jsonl', `b.${extension}`);
    await check(`a.${extension}`, `c.${extension}`, { onlyNew: true });
    await check(`b.${extension}`, 'd.txt', { outputFormat: 'jsonl' });
  });

  it('gives them for a real recipe, and for rows in memory', async () => {
    const { path, read } = createWorkspace();
    const rows = [
      { text: 'a very good film', label: 'up', when: new Date(0), big: 2n ** 60n, raw: Uint8Array.of(1), none: NaN },
    ];
    for (const input of [inProject('examples/topics.en.jsonl'), rows]) {
      await exportRun((await augment(input, { recipe: 'eda', ratio: 3, output: path('more.jsonl') })).run!);
      expect(read('more.reviewed.jsonl')).toBe(read('more.jsonl'));
    }
  });
});

describe('with verdicts', () => {
  it('applies each kind, and counts what stays out', async () => {
    const { judge, run, read } = await runOn({ 'in.csv': CSV });
    await judge('1/first.0', 'reject');
    await judge('1/first.3', 'accept');
    await judge('1/first.3/second.0', 'accept', { texts: ['fine; "food"'] });
    await judge('good food perhaps', 'accept');
    await judge('cold soup badly', 'accept');
    await judge('2/first.0/second.0', 'accept', { labels: ['up'] });
    expect(await exportRun(run)).toMatchObject({
      ...{ originals: 2, added: 8, accepted: 1, edited: 1, relabelled: 1, rescued: 2 },
      leftOut: { rejected: 1, ancestor: 1, waiting: 1, rule: 0, duplicate: 0, holdout: 0 },
    });
    expect(read('more.reviewed.csv').split('\r\n')).toEqual([
      ...['id;text;label', '007;"good food";up', '007;good food again;up', '007;"fine; ""food""";up'],
      ...['007;good food perhaps;up', '8;cold soup;down', '8;cold soup today;down', '8;cold soup again;down'],
      ...['8;cold soup today please;up', '8;cold soup again please;down', '8;cold soup badly;down', ''],
    ]);
  });

  it('lets no rescued or edited row repeat an original, another row or the holdout', async () => {
    const { judge, run, read } = await runOn({ 'in.csv': CSV }, { holdout: [['Good food, perhaps!', 'secret']] });
    expect((await judge('good food perhaps', 'accept')).card!.clash).toBe('holdout');
    await judge('good food badly', 'accept', { texts: ['SECRET'] });
    await judge('1/first.0/second.0', 'accept', { texts: ['Cold soup.'] });
    await judge('1/first.3/second.0', 'accept', { texts: ['cold soup again'] });
    await judge('2/first.0/second.0', 'accept', { texts: ['cold soup perhaps'] });
    await judge('2/first.1', 'accept');
    await judge('2/first.3/second.0', 'accept', { texts: ['Cold soup again, please.'] });
    expect((await exportRun(run)).leftOut).toMatchObject({ holdout: 2, duplicate: 3 });
    expect(read('more.reviewed.csv').match(/secret|perhaps|please|soup\./gi)).toEqual(['perhaps', 'please']);
  });

  it('keeps the provenance of a relabelled row', async () => {
    const { judge, exported } = await runOn({ 'in.csv': CSV }, { ...once, provenance: true });
    await judge('good food today', 'accept', { labels: ['down'] });
    const lines = (await exported()).split('\r\n');
    expect(lines[0]).toBe('id;text;label;aug_source;aug_method');
    expect(lines.slice(2)).toEqual([
      '007;good food today;down;1;add',
      '8;cold soup;down;;',
      '8;cold soup today;down;2;add',
      '',
    ]);
    expect(await exported({ provenance: false, onlyNew: true })).toMatch(
      /^id;text;label\r\n007;good food today;down\r\n8;/,
    );
  });

  it.each([
    ['in.jsonl', '{"text":"one","label":1}\n{"text":"two","label":0}', ['0'], '{"text":"one today","label":0}'],
    [
      'in.jsonl',
      '{"text":"one","labels":[1]}\n{"text":"two","labels":[2,3]}',
      ['1', '3'],
      '"one today","labels":[1,3]}',
    ],
    ['in.csv', 'text,labels\none,a\ntwo,b; c', ['a', 'c'], 'one today,a; c\n'],
    ['in.csv', 'text,labels\none,a\ntwo,b; c', [], 'one today,\n'],
    ['in.csv', `text,labels\none,['a']\ntwo,"['b', 'c']"`, ['a', 'c'], `one today,"['a', 'c']"`],
    ['in.csv', 'text,a,b,c\none,1,0,0\ntwo,0,1,1', ['b', 'a'], 'one today,1,1,0\n'],
    ['in.ft', '__label__a one\n__label__b __label__c two', ['a', 'c'], '__label__a __label__c one today\n'],
    ['in.txt', 'a\tone\nb\ttwo\na\tthree\nb\tfour', ['b'], 'b\tone today\n'],
  ])('spells new labels as %s does: %j', async (name, content, labels, expected) => {
    const reading = content.includes('a,b,c')
      ? { labelColumn: ['a', 'b', 'c'] }
      : name === 'in.txt' && { format: 'label-tab' };
    const { judge, exported } = await runOn({ [name]: content }, { ...once, ...reading });
    await judge('one today', 'accept', { labels });
    expect(await exported()).toContain(expected);
  });

  it('lets no tab in a correction shift a column', async () => {
    const files = { 'in.tsv': 'label\ttext\nup\tsay "hi"\ndown\tcold soup\n' };
    const { judge, exported } = await runOn(files, { ...once, provenance: true });
    await judge('cold soup today', 'accept', { texts: ['cold\tstew'] });
    expect(await exported()).toContain('down\t"cold\tstew"\t2\tadd\n');
  });

  it('writes pairs and spans', async () => {
    const { path, read } = createWorkspace();
    const span = { field: 1, start: 0, end: 4, label: 'CITY' };
    await writeRunOf(path('run'), [{ id: '1', texts: ['where', 'Oslo is'], labels: ['yes'], spans: [span] }], once);
    const { find, judge } = await serve(path('run'));
    expect((await find('today')).spans).toEqual([span]);
    const spans = [{ ...span, start: 3, end: 7 }];
    await judge('today', 'accept', { texts: ['where today', 'In Oslo'], spans });
    await exportRun(path('run'), { output: path('out.jsonl'), onlyNew: true });
    expect(JSON.parse(read('out.jsonl'))).toEqual({ text: 'where today', text_2: 'In Oslo', label: 'yes', spans });
  });
});

it("overwrites neither the run's input nor the run", async () => {
  const { run, path, read } = await runOn({ 'in.csv': CSV });
  await expect(exportRun(run, { output: path('in.csv') })).rejects.toThrow('never overwritten');
  for (const name of ['verdicts.jsonl', 'rows/000001.jsonl']) {
    await expect(exportRun(run, { output: `${run}/${name}` })).rejects.toThrow('part of the run folder');
  }
  expect(read('in.csv')).toBe(CSV);
});

describe('a sheet for a colleague', () => {
  /** Sends a sheet out, and returns a way to send it back with some rows changed and all in another order. */
  async function sendOut(run: string, file: string) {
    await exportSample(run, { output: file });
    const table = await readDataset(file, { textColumn: 'new text', unlabelled: true });
    const rows = toRecords(
      table,
      table.rows.map((_, source) => ({ source })),
    );
    async function sendBack(changes: Record<string, Record<string, string>>) {
      const filled = rows.map((row) => ({ ...row, ...changes[String(row['new text'])] })).reverse();
      const back = tableFromRecords(filled, { textColumn: 'original', unlabelled: true });
      await writeDataset(
        file,
        back,
        filled.map((_, source) => ({ source })),
      );
      return importVerdicts(run, file);
    }
    return { rows, sendBack };
  }

  it('holds text as text, and only rows without a verdict', async () => {
    const { run, path, judge } = await runOn({ 'in.csv': 'text,label\n=1+1 <b>&,=A1\nsoup,@b\n' }, once);
    await judge('soup today', 'accept');
    const { rows } = await sendOut(run, path('sheet.xlsx'));
    expect(rows).toMatchObject([{ label: '=A1', original: '=1+1 <b>&', 'new text': '=1+1 <b>& today' }]);
    const parts = unzipSync(readFileSync(path('sheet.xlsx')));
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']!);
    expect(sheet).not.toMatch(/<f>|<v>|<b>/);
    expect(sheet).toMatch(/state="frozen".*width="52".*sqref="D2:D2"/);
    expect(strFromU8(parts['xl/styles.xml']!)).toContain('wrapText');
  });

  it('brings back verdicts and corrections, which count in the estimate', async () => {
    const { run, path, judge, find, view } = await runOn({ 'in.csv': CSV });
    const { sendBack } = await sendOut(run, path('sheet.xlsx'));
    await judge('2/first.3', 'accept');
    const changes = {
      'good food today': { verdict: ' Reject ' },
      'good food again': { verdict: '通过' },
      'good food again please': { 'corrected text': 'more good food' },
      'cold soup today': { 'corrected label': 'up' },
      'cold soup today please': { 'new text': 'edited in place' },
      'cold soup again': { verdict: 'no' },
    };
    expect(await sendBack(changes)).toEqual({ imported: 5, blank: 2, same: 0, conflicts: 1, unknown: 0 });
    expect(await sendBack(changes)).toMatchObject({ imported: 0, same: 5 });
    const ids = ['1/first.0', '1/first.3', 'more good food', '2/first.0', 'edited in place', '2/first.3'];
    const verdicts = await Promise.all(ids.map(async (id) => (await find(id)).verdict));
    expect(verdicts).toEqual(['reject', 'accept', 'edit', 'relabel', 'edit', 'accept']);
    expect((await view()).standing.estimates[1]).toMatchObject({ read: 2, good: 0 });
  });

  it('imports nothing from a sheet with a mistake, and names its row', async () => {
    const { run, path, view } = await runOn({ 'in.csv': CSV }, once);
    const { sendBack } = await sendOut(run, path('sheet.xlsx'));
    const fine = { 'good food today': { verdict: 'reject' } };
    await expect(sendBack({ ...fine, 'cold soup today': { verdict: 'maybe' } })).rejects.toThrow(/row [23]: .*"maybe"/);
    await expect(sendBack({ ...fine, 'cold soup today': { 'corrected label': 'x' } })).rejects.toThrow('not one of');
    await expect(sendBack({ ...fine, 'cold soup today': { ref: 'x' } })).rejects.toThrow('was changed');
    await expect(importVerdicts(run, path('in.csv'))).rejects.toThrow('not an xlsx');
    expect((await view()).standing.verdicts).toBe(0);
  });
});

describe('the commands', () => {
  it('export a run that came from a pipe', () => {
    const { leaven } = createWorkspace(STAGED);
    const flags = ['--recipe', 'recipe.json', '--plugin', 'parts.mjs', '--run', 'run', '-o', '-'];
    const made = leaven(['augment', '-', ...flags], { input: CSV });
    const { stdout, stderr } = leaven(['export', 'run', '-o', '-']);
    expect([stdout, made.status]).toEqual([made.stdout, 0]);
    expect(stderr).toContain('2 still waiting for review');
    expect(leaven(['export', 'run'])).toMatchObject({ status: 2, stderr: expect.stringContaining('-o FILE') });
    expect(leaven(['export', 'run', '--sample', '3', '-o', 's.xlsx']).stderr).toContain('Wrote 3 rows');
    expect(JSON.parse(leaven(['review', 'run', '--import', 's.xlsx', '--json']).stdout).blank).toBe(3);
  });

  it.each([
    [['review', 'nowhere', '--no-open'], 'not a run folder'],
    [['review', '.', '--port', '1.5'], '--port'],
    [['export', 'nowhere'], 'not a run folder'],
    [['export', '.', '--sample', '5'], '.xlsx'],
  ])('refuse %j', (args, message) => {
    expect(createWorkspace().leaven(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
