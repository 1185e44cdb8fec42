import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { generatedFiles } from '../scripts/generated-files.ts';
import { createWorkspace, inProject } from './support/workspace.ts';

const read = (path: string) => readFileSync(inProject(path), 'utf8').replaceAll('\r\n', '\n');
const blocksOf = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]!);
const docs = readdirSync(inProject('docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const REVIEWS = inProject('examples/reviews.en.csv');

it.each(Object.entries(generatedFiles()))('%s is as `npm run generate` writes it', (path, content) => {
  expect(read(path)).toBe(content);
});

it.each(['README.md', ...docs.map((name) => join('docs', name))])('%s links to files that exist', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => join(dirname(page), match[1]!));
  expect(targets.filter((target) => !existsSync(inProject(target)))).toEqual([]);
});

it.each(blocksOf('docs/recipes.md', 'yaml'))('recipe %# of the docs adds rows', (yaml) => {
  const { leaven } = createWorkspace({ 'recipe.yaml': yaml });
  const { stdout, stderr } = leaven(['augment', REVIEWS, '--recipe', 'recipe.yaml', '--dry-run', '--json']);
  expect(stdout, stderr).toMatch(/"added": [1-9]/);
});

it.each(['README.md', 'docs/library.md'].flatMap((page) => blocksOf(page, 'js')))(
  'program %# of the docs runs',
  (code) => {
    const { path, folder } = createWorkspace({ 'train.csv': readFileSync(REVIEWS), 'test.csv': 'text\nA fine day.\n' });
    mkdirSync(path('node_modules'));
    symlinkSync(inProject('.'), path('node_modules/leaven'), 'junction');
    writeFileSync(path('program.mjs'), code);
    const { status, stderr } = spawnSync(process.execPath, ['program.mjs'], { cwd: folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([0, '']);
  },
);
