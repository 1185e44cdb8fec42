import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A folder that lasts for one test, with some files in it and a way to run the built command there. */
export function createWorkspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'leaven-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content);
  return {
    folder,
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    list: (name = '.') => readdirSync(path(name)).sort(),
    leaven: (args: string[], { input = '', env = {} } = {}) =>
      spawnSync(process.execPath, [inProject('dist/cli.js'), ...args], {
        cwd: folder,
        encoding: 'utf8',
        input,
        env: { ...process.env, FORCE_COLOR: '0', NO_COLOR: '', ...env },
      }),
  };
}
