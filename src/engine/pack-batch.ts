import type { Batch, Contents } from './batch.ts';
import { lineageLine, withReason } from './lineage-line.ts';
import { packStrings } from './packed-strings.ts';
import type { Screened } from './screen.ts';

export interface Candidate extends Screened {
  attempt: number;
  method: number;
  note: string | undefined;
  fingerprint: number;
}

/** `counts` and `nextAttempts` are by order. Without the names of the stage and its methods, no lineage is written. */
export function packBatch(
  candidates: readonly Candidate[],
  { counts, nextAttempts }: Pick<Batch, 'counts' | 'nextAttempts'>,
  names: { stage: string; methods: readonly string[] } | undefined,
): Batch {
  const texts: string[] = [];
  const lines: string[] = [];
  const spans: Contents['spans'] = new Map();
  candidates.forEach((candidate, at) => {
    const { after, method, reason } = candidate;
    for (const text of after.texts) texts.push(text);
    if (after.spans.length > 0) spans.set(at, after.spans);
    if (!names) return;
    const line = lineageLine(candidate, names.stage, names.methods[method]!);
    lines.push(reason ? withReason(line, reason) : line);
  });
  return {
    counts,
    nextAttempts,
    contents: {
      attempts: candidates.map(({ attempt }) => attempt),
      methods: candidates.map(({ method }) => method),
      texts: packStrings(texts),
      spans,
    },
    reasons: candidates.map(({ reason }) => reason),
    fingerprints: candidates.map(({ fingerprint }) => fingerprint),
    lines: packStrings(lines),
  };
}
