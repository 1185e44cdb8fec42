import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createWorkspace, inProject } from './support/workspace.ts';

const REVIEWS = inProject('examples/reviews.en.csv');
const TWO_ROWS = '1\tthe room was very clean\n0\tthe food was really awful\n';

describe('leaven augment', () => {
  it('writes the file and says what it did on standard error', () => {
    const { leaven, read, list } = createWorkspace();
    const { status, stdout, stderr } = leaven(['augment', REVIEWS, '-o', 'more.csv']);
    expect([status, stdout, list()]).toEqual([0, '', ['more.csv', 'more.csv.run']]);
    expect(stderr).toMatch(/240 rows from .*csv, UTF-8.*\n.*single-label; English; text "text", label "label"/);
    expect(stderr).toMatch(/mixed +40 +\d+/);
    expect(read('more.csv').split('\n').slice(0, 2)).toEqual(readFileSync(REVIEWS, 'utf8').split('\n').slice(0, 2));
  });

  it('works in a pipe, and keeps no run folder there', () => {
    const { leaven, list } = createWorkspace();
    const { stdout } = leaven(['augment', '-', '-o', '-', '-n', '1', '--only-new'], { input: TWO_ROWS });
    expect(stdout).toMatch(/^1\t.*room.*\n0\t.*food.*\n$/);
    expect(list()).toEqual([]);
  });

  it('gives the same bytes and the same log on any number of threads, with a plugin', () => {
    const plugin = "export const guards = [{ name: 'even', accept: (after) => after.length % 2 === 0 }];";
    const { leaven, read } = createWorkspace({ 'plugin.mjs': plugin });
    const runOn = (jobs: string) => {
      const flags = ['--method', 'careful,swap', '--ratio', '9', '--plugin', 'plugin.mjs', '--guard', 'even'];
      const { stdout } = leaven(['augment', REVIEWS, '-o', 'more.jsonl', '--json', '--jobs', jobs, ...flags]);
      expect(JSON.parse(stdout).rejected.even).toBeGreaterThan(100);
      return [
        stdout,
        read('more.jsonl'),
        read('more.jsonl.run/rows/000001.jsonl'),
        read('more.jsonl.run/rejected/000001.jsonl'),
      ];
    };
    expect(runOn('2')).toEqual(runOn('1'));
  });

  it('shows marked samples in a dry run, and writes nothing', () => {
    const { leaven, list } = createWorkspace({ 'in.tsv': '1\tvery clean \x1b[2Jroom\n0\treally awful food\n' });
    expect(leaven(['augment', 'in.tsv', '--encoding', 'utf-8', '--dry-run', '-o', 'out.tsv']).stderr).toMatch(
      /\n {2}- .*\[-\w+-\].*\n {2}\+ .*\{\+\w+\+\}/,
    );
    const { stderr } = leaven(['augment', 'in.tsv', '--encoding', 'utf-8', '--dry-run'], { env: { FORCE_COLOR: '1' } });
    expect(stderr).toContain('\x1b[32m');
    expect(stderr).not.toContain('\x1b[2J');
    expect(list()).toEqual(['in.tsv']);
  });

  it('protects phrases from the command line and from a file', () => {
    const { leaven } = createWorkspace({ 'in.tsv': TWO_ROWS, 'keep.txt': 'really awful\n' });
    const flags = ['--protect', 'keep.txt', '--protect', 'very,clean', '--recipe', 'eda'];
    const lines = leaven(['augment', 'in.tsv', '-o', '-', ...flags])
      .stdout.trim()
      .split('\n');
    expect(lines.length).toBeGreaterThan(6);
    for (const line of lines) expect(line).toMatch(/really awful|very.*clean/);
  });

  it.each([
    [['in.tsv'], 'Name the output with -o'],
    [['in.tsv', '-o', 'in.tsv'], 'in.tsv'],
    [['in.tsv', '-o', 'bad.tsv', '--holdout', 'bad.tsv'], 'bad.tsv'],
    [['missing.csv', '-o', 'out.csv'], 'missing.csv'],
    [['bad.tsv', '-o', 'out.tsv'], 'bad.tsv, line 3'],
    [['in.tsv', '-o', 'out.tsv', '-n', 'many'], 'must be a number'],
    [['in.tsv', '-o', 'out.tsv', '--ration', '2'], '--ratio'],
    [['in.tsv', '-o', 'out.tsv', '--protect', 'words.txt'], 'words.txt'],
    [['in.tsv', '-o', 'out.tsv', '--protect', 'none.txt'], 'no phrases found'],
    [['in.tsv', '-o', 'out.tsv', '--plugin', 'none.mjs'], 'the plugin did not load'],
    [['in.tsv', '-o', '-', '--json'], 'both need standard output'],
  ])('exits with 2 and one message for %j', (args, message) => {
    const { leaven, list, read } = createWorkspace({
      'in.tsv': TWO_ROWS,
      'none.txt': '',
      'bad.tsv': '1\t送货很快\n\n0 盒子破了\n',
    });
    const { status, stderr } = leaven(['augment', ...args]);
    expect([status, list(), read('in.tsv')]).toEqual([2, ['bad.tsv', 'in.tsv', 'none.txt'], TWO_ROWS]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it('exits with 1 when a plugin fails on a thread', () => {
    const plugin = "export const methods = [{ name: 'broken', vary() { throw new Error('out of ideas'); } }];";
    const { leaven, list } = createWorkspace({ 'p.mjs': plugin });
    const flags = ['--plugin', 'p.mjs', '--method', 'broken', '--jobs', '2'];
    const { status, stderr } = leaven(['augment', REVIEWS, '-o', 'o.csv', ...flags]);
    expect([status, stderr.split('\n')[0], list()]).toEqual([1, 'leaven: out of ideas', ['p.mjs']]);
  });
});

describe('leaven eda', () => {
  const LONG = 'the wonderful hotel had a very large room and friendly staff near the old station';

  it('writes nine variants and then the original, beside the input', () => {
    const { leaven, read } = createWorkspace({ 'train.txt': `1\t${LONG}\n` });
    expect(leaven(['eda', '--input=train.txt']).status).toBe(0);
    const lines = read('eda_train.txt').trimEnd().split('\n');
    expect([lines.length, new Set(lines).size, lines.at(-1)]).toEqual([10, 10, `1\t${LONG}`]);
  });

  it('turns off an operation whose alpha is 0', () => {
    const { leaven, read } = createWorkspace({ 'train.txt': `1\t${LONG}\n` });
    leaven(['eda', '--input', 'train.txt', '--output', 'o.txt', '--num_aug=5', '--alpha=0', '--alpha_rs', '0.1']);
    const bags = read('o.txt')
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/\s/).sort().join());
    expect([bags.length, new Set(bags).size]).toEqual([6, 1]);
    expect(leaven(['eda', '--input', 'train.txt', '--alpha=0']).status).toBe(2);
  });

  it('gives Chinese as words joined by spaces, and leaves stop words alone', () => {
    const files = { 'zh.txt': '0\t今天的天气非常舒服，见 https://example.com/a\n', 'stop.txt': '非常\n' };
    const { leaven, read } = createWorkspace(files);
    leaven(['eda', '--input', 'zh.txt', '--stop-words', 'stop.txt', '--alpha=0', '--alpha_sr=0.5', '--num_aug', '2']);
    const lines = read('eda_zh.txt').trimEnd().split('\n');
    expect(lines.at(-1)).toBe('0\t今天 的 天气 非常 舒服 ， 见 https://example.com/a');
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) expect(line).toContain(' 非常 ');
  });
});
