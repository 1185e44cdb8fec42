import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Lesson, Outcome, Probabilities } from '../../core/learner.ts';

/** Allows for half-precision arithmetic, and for rounding on writing. */
const SUM_TOLERANCE = 0.02;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** One line's probabilities, or what is wrong with it. */
function parseScores(line: string, { classes, multiLabel }: Lesson): number[] | string {
  const scores = parseJson(line);
  if (!Array.isArray(scores) || !scores.every((score) => typeof score === 'number')) {
    if (/\b(NaN|Infinity)\b/.test(line)) return 'NaN or Infinity, so its training may have diverged';
    return 'something other than a JSON array of probabilities, such as [0.9, 0.1]';
  }
  if (scores.length !== classes.length) {
    return `an array of length ${scores.length}, but job.json lists ${classes.length} classes. Give 0 to a class that has no training row`;
  }
  const stray = scores.find((score) => score < 0 || score > 1);
  if (stray !== undefined) {
    return `${stray}, which is not from 0 to 1. Turn logits into probabilities with ${multiLabel ? 'a sigmoid' : 'softmax'}`;
  }
  if (multiLabel) return scores;
  const total = scores.reduce((sum, score) => sum + score, 0);
  if (Math.abs(total - 1) <= SUM_TOLERANCE) return scores.map((score) => score / total);
  return `probabilities that add up to ${Number(total.toFixed(3))}. With one label a row, they must add up to 1`;
}

async function readPredictions(file: string, lesson: Lesson): Promise<Probabilities> {
  if (!existsSync(file)) {
    throw new InputError(
      'The --train-command ended without writing predictions.jsonl into the folder that it got as its last argument.',
    );
  }
  const text = (await readFile(file, 'utf8')).trimEnd();
  const lines = text ? text.split('\n') : [];
  const width = lesson.classes.length;
  const predicted = new Float64Array(lines.length * width);
  lines.forEach((line, row) => {
    const scores = parseScores(line, lesson);
    if (typeof scores !== 'string') predicted.set(scores, row * width);
    else throw new InputError(`The --train-command wrote ${scores}.`, { file: 'predictions.jsonl', line: row + 1 });
  });
  const wanted = lesson.predict.length;
  if (lines.length === wanted) return predicted;
  throw new InputError(
    `The --train-command wrote too ${lines.length < wanted ? 'few' : 'many'} predictions: ${lines.length} instead of ${wanted}, one for each line of predict.jsonl.`,
  );
}

async function readTrainingLoss(file: string): Promise<Pick<Outcome, 'trainingLoss'>> {
  if (!existsSync(file)) return {};
  const summary = parseJson(await readFile(file, 'utf8')) as { training_loss?: unknown } | null | undefined;
  const loss = summary?.training_loss;
  if (typeof loss === 'number' && loss >= 0 && loss < Infinity) return { trainingLoss: loss };
  throw new InputError('The --train-command wrote a summary.json that is not of the form {"training_loss": 0.25}.');
}

/** Reads and checks what a training command left in the job's folder. */
export async function readOutcome(folder: string, lesson: Lesson): Promise<Outcome> {
  const predicted = await readPredictions(join(folder, 'predictions.jsonl'), lesson);
  return { predicted, ...(await readTrainingLoss(join(folder, 'summary.json'))) };
}
