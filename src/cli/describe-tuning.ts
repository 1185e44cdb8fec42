import type { TuneResult } from '../api/tune.ts';
import { counted } from './terminal.ts';

const signed = (points: number) => `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}`;

function describeGain({ evaluation, search }: TuneResult): string[][] {
  if (search.style === 'none') return [];
  const { verdict, gain, interval, macroF1, control, equivalentRealRows } = evaluation;
  const scores = `${macroF1[control].toFixed(1)} → ${macroF1.augmented.toFixed(1)}`;
  const worth = verdict === 'helps' && equivalentRealRows;
  return [
    [
      'Verdict',
      `${verdict}: ${signed(gain)} macro-F1 points (${scores}; 95% interval ${interval.map(signed).join(' to ')})`,
    ],
    ...(worth ? [['', `about as much as ${counted(worth.rows, 'more real row')}`]] : []),
  ];
}

/** What the search found, as pairs of a heading and a fact. */
export function describeTuning(result: TuneResult): string[][] {
  const { search, evaluation, summary } = result;
  const left = search.skipped > 0 ? `; a larger --budget would try ${search.skipped} more` : '';
  const notes = evaluation.notes.slice();
  // The summary of the rows already says so of bold methods.
  if (search.style === 'noisy' && summary.added > 0) {
    notes.unshift('This recipe trades fluency for gain: its rows are noise that suits a learner, not good sentences.');
  }
  return [
    ['Tried', `${counted(search.candidates.length, 'candidate')} with the ${evaluation.learner} learner${left}`],
    ['Chose', search.chosen],
    ...describeGain(result),
    ...notes.map((note) => ['Note', note]),
  ];
}
