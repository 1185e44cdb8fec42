import type { Lineage } from '../core/lineage.ts';
import { createRandom, sample } from '../core/random.ts';
import { colour, plain, tell } from './terminal.ts';

const ACCEPTED_SHOWN = 10;
const REJECTED_SHOWN = 3;
const CONTEXT = 70;

function shortened(text: string): string {
  const characters = [...text];
  if (characters.length <= CONTEXT * 2) return plain(text);
  return plain(`${characters.slice(0, CONTEXT).join('')} … ${characters.slice(-CONTEXT).join('')}`);
}

/** Without colour, brackets mark the edits, as in `git diff --word-diff`. */
function marked(text: string, side: 'was' | 'text'): string {
  if (text === '') return '';
  if (!colour.isColorSupported) return side === 'was' ? `[-${shortened(text)}-]` : `{+${shortened(text)}+}`;
  return colour.bold(colour.underline((side === 'was' ? colour.red : colour.green)(shortened(text))));
}

function describe({ parent, method, reason, texts: [text = ''], edits }: Lineage): string {
  const sides = { was: '', text: '' };
  let done = 0;
  let shift = 0;
  for (const edit of edits) {
    const start = edit.start + shift;
    for (const side of ['was', 'text'] as const)
      sides[side] += shortened(text.slice(done, start)) + marked(edit[side], side);
    done = start + edit.text.length;
    shift += edit.text.length - edit.was.length;
  }
  const rest = shortened(text.slice(done));
  const heading = colour.dim(`row ${parent}, ${method}`) + (reason ? colour.yellow(`, rejected: ${reason}`) : '');
  return `${heading}\n  - ${sides.was}${rest}\n  + ${sides.text}${rest}\n`;
}

/** A random few of the new rows beside their originals, and of those that a guard rejected. */
export function printSamples(lineage: { accepted: Lineage[]; rejected: Lineage[] }, seed: number): void {
  const random = createRandom(seed);
  const guarded = lineage.rejected.filter(({ reason }) => reason !== 'duplicate');
  for (const row of [...sample(lineage.accepted, ACCEPTED_SHOWN, random), ...sample(guarded, REJECTED_SHOWN, random)]) {
    tell(describe(row));
  }
}
