import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../core/errors.ts';

const TAIL_BYTES = 4000;
const TAIL_LINES = 12;

/** The folder's name is ours, but the user's temporary folder may have any name. */
function quote(path: string): string {
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", `'\\''`)}'`;
}

function lastLines(output: string): string {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trimEnd())
    .filter(Boolean);
  if (lines.length === 0) return 'It printed nothing.';
  return ['Its last output was:', ...lines.slice(-TAIL_LINES)].join('\n  ');
}

/**
 * Runs the user's command line in a shell, with the job's folder as its last argument. What it prints goes to a file
 * there, so that it cannot mix with leaven's own output. Messages leave the command line out, as it may hold a key.
 */
export async function runCommand(command: string, folder: string): Promise<void> {
  const log = await open(join(folder, 'output.log'), 'a+');
  try {
    const child = spawn(`${command} ${quote(folder)}`, { shell: true, stdio: ['ignore', log.fd, log.fd] });
    const [code, signal] = await once(child, 'exit');
    if (code === 0) return;
    const position = Math.max(0, (await log.stat()).size - TAIL_BYTES);
    const { buffer, bytesRead } = await log.read({ buffer: Buffer.alloc(TAIL_BYTES), position });
    const ending = signal ? `was stopped by ${signal}` : `failed with exit code ${code}`;
    throw new InputError(`The --train-command ${ending}. ${lastLines(buffer.toString('utf8', 0, bytesRead))}`);
  } finally {
    await log.close();
  }
}
