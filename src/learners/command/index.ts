import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Learner, Lesson, Outcome } from '../../core/learner.ts';
import { readOutcome } from './read-outcome.ts';
import { runCommand } from './run-command.ts';
import { writeJob } from './write-job.ts';

export interface CommandOptions {
  /** A shell command line. It runs once for each lesson, with the job's folder added as its last argument. */
  command: string;
}

/** The user's own training program, by the file protocol of docs/learners.md. Rows travel only in files. */
export function createCommandLearner(options: CommandOptions): Learner {
  const command = options.command.trim();
  if (!command) throw new InputError('--train-command is empty. Give it a command line, such as "python train.py".');

  async function learn(lesson: Lesson): Promise<Outcome> {
    // A new folder, which only its owner can read: no job can see another's rows or pass off its predictions.
    const folder = await mkdtemp(join(tmpdir(), 'leaven-job-'));
    try {
      await writeJob(folder, lesson);
      await runCommand(command, folder);
      return await readOutcome(folder, lesson);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return { name: 'command', learn };
}
