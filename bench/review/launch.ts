import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { LEAVEN } from '../programs.ts';

/** The system's own, from the CHROMIUM variable or the PATH. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
}

/** The built command, serving a run. `kill` gives it no chance to tidy up. */
export async function launchReview(run: string) {
  const [program, ...args] = [...LEAVEN, 'review', run, '--no-open', '--port', '0'];
  const server = spawn(program!, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  for await (const url of createInterface(server.stdout)) {
    return { url, kill: () => (server.kill('SIGKILL') ? exited : undefined) };
  }
  throw new Error(`leaven review ${run} printed no address.`);
}
