import type { Augmenter } from '../core/augmenter.ts';
import type { Example } from '../core/example.ts';
import { createRandom, pick, type Random } from '../core/random.ts';
import { createLinearLearner } from '../learners/linear/index.ts';
import type { EvaluationData } from './labelled-rows.ts';
import { type EvaluationRequest, runEvaluation } from './run-evaluation.ts';

/** Drawn evenly, so the classes stand at 7:2:1. */
const IMBALANCED = [...'aaaaaaabbc'];

export const row = (text: string, ...labels: string[]): Example => ({ id: '0', texts: [text], labels, spans: [] });

/** Ten made-up words. Each leans to one of the labels with probability `signal`. */
export function inventText(labels: readonly string[], random: Random, signal = 0.25): string {
  const word = () =>
    labels.length > 0 && random() < signal
      ? `${pick(labels, random)}${Math.floor(80 * random())}`
      : `w${Math.floor(300 * random() ** 2)}`;
  return Array.from({ length: 10 }, word).join(' ');
}

export function inventRows(count: number, seed: number, signal?: number): Example[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => {
    const label = pick(IMBALANCED, random);
    return row(inventText([label], random, signal), label);
  });
}

/** Numbers the rows from 1. */
export function dataOf(examples: readonly Example[], name = 'train.csv'): EvaluationData {
  const task = examples.some(({ labels }) => labels.length > 1) ? 'multi-label' : 'single-label';
  return { name, task, examples: examples.map((example, at) => ({ ...example, id: String(at + 1) })) };
}

export type Vary = (original: Example, random: Random, train: readonly Example[]) => Example;

/** Four rows from each original, or with `balance` as many as top up each class to the largest. */
export function augmenterOf(vary: Vary, balance = false): Augmenter {
  return async ({ train, seed, ratio = 4 }) => {
    const random = createRandom(seed);
    const classes = [...new Set(train.map(({ labels }) => labels[0]))];
    const members = classes.map((label) => [...train.keys()].filter((at) => train[at]!.labels[0] === label));
    const largest = Math.max(...members.map(({ length }) => length));
    const sources = balance
      ? members.flatMap((own) => Array.from({ length: largest - own.length }, () => pick(own, random)))
      : Array.from({ length: Math.round(ratio * train.length) }, (_, turn) => turn % train.length);
    return sources.map((source) => ({ source, stage: 'made', example: vary(train[source]!, random, train) }));
  };
}

const withText = (original: Example, text: string): Example => ({ ...original, texts: [text] });

export const asCopy: Vary = (original) => original;
export const asEmpty: Vary = (original) => withText(original, '');
export const asFragment: Vary = (original, random) => {
  const words = original.texts[0]!.match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu) ?? [];
  const start = Math.floor(random() * Math.max(1, words.length - 2));
  return withText(original, words.slice(start, start + 3).join(' '));
};
export const withAnyLabel: Vary = (original, random, train) => ({ ...original, labels: pick(train, random).labels });
/** As good as a real row. */
export const asFresh: Vary = (original, random) => withText(original, inventText(original.labels, random));

export function judge(examples: readonly Example[], augmenter: Augmenter, more: Partial<EvaluationRequest> = {}) {
  const subject = { kind: 'recipe', name: 'trial', augmenter } as const;
  return runEvaluation({ data: dataOf(examples), subject, learner: createLinearLearner(), seed: 1, ...more });
}
