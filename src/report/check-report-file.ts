import { realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { checkWritable } from '../formats/write-file.ts';
import { FILES } from '../store/manifest.ts';

/**
 * A run names its files relative to a folder that it does not record, so `inputs` may miss some. Hence a page only
 * ever replaces a page.
 */
export function checkReportFile(target: string, folder: string, inputs: readonly string[]): void {
  checkWritable(target, inputs);
  if (target === '-' || target === '/dev/stdout') return;
  const stats = statSync(target, { throwIfNoEntry: false });
  const holdsOther = stats?.isFile() && stats.size > 0 && !/\.html?$/i.test(realpathSync(target));
  const runFiles = Object.values(FILES).filter((name) => name !== FILES.report);
  if (holdsOther || runFiles.some((name) => resolve(join(folder, name)) === resolve(target))) {
    throw new InputError('a report replaces only an .html file. Give -o another name.', { file: target });
  }
}
