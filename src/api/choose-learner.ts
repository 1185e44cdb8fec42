import { InputError } from '../core/errors.ts';
import type { Learner } from '../core/learner.ts';
import { createLinearLearner } from '../learners/linear/index.ts';

export interface LearnerOptions {
  /** By default `linear`. */
  learner?: 'linear' | 'cnn' | 'bilstm' | Learner | undefined;
  /** A text file of word vectors, for `cnn` and `bilstm`. */
  vectors?: string | undefined;
  /** A shell command line that trains and predicts, by the protocol of docs/learners.md. */
  trainCommand?: string | undefined;
}

/** All but the default load on first use. */
export async function chooseLearner({ learner, vectors, trainCommand }: LearnerOptions): Promise<Learner> {
  if (learner !== undefined && trainCommand !== undefined) {
    throw new InputError('Give --learner or --train-command, not both.');
  }
  if (learner === 'cnn' || learner === 'bilstm') {
    const { createNeuralLearner } = await import('../learners/neural/index.ts');
    return createNeuralLearner({ architecture: learner, vectorsFile: vectors });
  }
  if (vectors !== undefined) throw new InputError('--vectors needs --learner cnn or --learner bilstm.');
  if (trainCommand !== undefined) {
    return (await import('../learners/command/index.ts')).createCommandLearner({ command: trainCommand });
  }
  if (learner === undefined || learner === 'linear') return createLinearLearner();
  if (typeof learner.learn === 'function') return learner;
  throw new InputError(`--learner must be linear, cnn or bilstm, not "${learner}". For your own, use --train-command.`);
}
