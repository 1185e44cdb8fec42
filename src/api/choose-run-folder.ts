import { statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { FILES, LOGS } from '../store/manifest.ts';

/** Standard output, a pipe and a device have no "beside". */
function beside(output: string | undefined): string | undefined {
  if (output === undefined || output === '-' || resolve(output).startsWith(`${sep}dev${sep}`)) return undefined;
  return statSync(output, { throwIfNoEntry: false })?.isFile() === false ? undefined : `${output}.run`;
}

/** Where the run is kept, if anywhere. `files` are the user's, and must not be among what a run replaces. */
export function chooseRunFolder(
  run: string | false | undefined,
  output: string | undefined,
  files: readonly string[],
): string | undefined {
  const folder = run === false ? undefined : (run ?? beside(output));
  if (folder === undefined) return undefined;
  const replaced = [FILES.manifest, ...LOGS].map((name) => resolve(join(folder, name)) + sep);
  const atRisk = [...files, output ?? '-'].find((file) =>
    replaced.some((path) => (resolve(file) + sep).startsWith(path)),
  );
  if (atRisk)
    throw new InputError('the run folder would replace this file. Name another with --run.', { file: atRisk });
  if (output !== undefined && resolve(output) === resolve(folder)) {
    throw new InputError('--run and --output name the same path.', { file: output });
  }
  return folder;
}
