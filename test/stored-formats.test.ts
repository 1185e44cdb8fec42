import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { augment, exportRun, readRun, report } from '../src/api/index.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

// The folders in test/stored are as a released version wrote them. Add one for each new format, and never rewrite one.
it('opens a run folder of format 1 whole: rows, verdicts, evaluation and recipe', async () => {
  const { path, read } = createWorkspace();
  const run = path('run');
  cpSync(inProject('test/stored/run-1'), run, { recursive: true });
  expect([...readRun(run).rows()]).toHaveLength(16);

  await exportRun(run, { output: path('out.csv') });
  expect(read('out.csv')).toBe(readFileSync(inProject('test/stored/run-1.exported.csv'), 'utf8'));
  expect(read('out.csv')).toContain('A corrected text.');

  expect(await report(run, { evaluate: false })).toMatchObject({ evaluated: false, evaluation: { rows: 16 } });
  expect((await augment(['a very good film'], { recipe: run })).summary).toMatchObject({ requested: 1, added: 1 });
});
