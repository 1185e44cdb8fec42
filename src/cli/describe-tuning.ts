import type { TuneResult } from '../api/tune.ts';
import { describeVerdict } from './describe-verdict.ts';
import { counted } from './terminal.ts';

function describeGain({ evaluation, search }: TuneResult): string[][] {
  if (search.style === 'none') return [];
  return describeVerdict(evaluation).map((line, at) => [at === 0 ? 'Verdict' : '', line]);
}

/** What the search found, as pairs of a heading and a fact. */
export function describeTuning(result: TuneResult): string[][] {
  const { search, evaluation } = result;
  const left = search.skipped > 0 ? `; a larger --budget would try ${search.skipped} more` : '';
  // With nothing added, how the folds were scored is of no interest.
  const notes = [...(search.style === 'none' ? search : evaluation).notes];
  // The summary of the rows already says so of bold methods.
  if (search.style === 'noisy') {
    notes.unshift('This recipe trades fluency for gain: its rows are noise that suits a learner, not good sentences.');
  }
  return [
    ['Tried', `${counted(search.candidates.length, 'candidate')} with the ${evaluation.learner} learner${left}`],
    ['Chose', search.chosen],
    ...describeGain(result),
    ...notes.map((note) => ['Note', note]),
  ];
}
