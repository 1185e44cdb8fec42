import type { Example } from '../../core/example.ts';
import type { Lesson } from '../../core/learner.ts';
import { tokenize } from '../linear/tokenize.ts';

export interface EncodedRow {
  /** Indices of words; at least one. */
  tokens: Int32Array;
  /** For each class, 1 if the row has it. */
  target: Uint8Array;
}

export interface EncodedLesson {
  train: EncodedRow[];
  predict: EncodedRow[];
  /** Words that occur only in `predict` are here too, to be looked up. Training never reaches them. */
  words: string[];
}

const MOST_TOKENS = 200;

/** The token that an entry of a vectors file stands for, or '' if it stands for none: `ill.` is not `ill`. */
export function asToken(entry: string): string {
  const tokens = tokenize(entry);
  return tokens.length === 1 && (entry.length === 1 || !/\p{P}/u.test(entry)) ? tokens[0]! : '';
}

export function encodeLesson({ train, predict, classes }: Lesson): EncodedLesson {
  const ids = new Map<string, number>();
  const encodeRow = ({ texts, labels }: Example): EncodedRow => {
    const tokens = texts.flatMap((text) => tokenize(text)).slice(0, MOST_TOKENS);
    if (tokens.length === 0) tokens.push('');
    return {
      tokens: Int32Array.from(tokens, (token) => ids.get(token) ?? ids.set(token, ids.size).size - 1),
      target: Uint8Array.from(classes, (label) => Number(labels.includes(label))),
    };
  };
  return { train: train.map(encodeRow), predict: predict.map(encodeRow), words: [...ids.keys()] };
}
