import type { RunIndex } from '../store/index-run.ts';
import type { VerdictEntry } from '../store/verdict-log.ts';
import { FATES, type Fate } from './protocol.ts';

/** The verdict that stands on a row. */
export interface Judgement {
  entry: VerdictEntry;
  /** Its place in the log, from 1. */
  order: number;
  /** Whether the row was ever judged as part of this run's random sample. */
  sampled: boolean;
  /** Set on a repeat of an earlier candidate, which shares its verdict but is never written. */
  repeat: boolean;
}

export const isCorrected = ({ texts, labels, spans }: VerdictEntry) => Boolean(texts || labels || spans);
/** Good as it was made. */
export const isGood = (entry: VerdictEntry) => entry.verdict === 'accept' && !isCorrected(entry);
/** No verdict brings back a row that was dropped for these reasons, unless its text is changed. */
export const isCopy = (reason: string | undefined) => reason === 'duplicate' || reason === 'holdout';

const CODE = Object.fromEntries(FATES.map((fate, code) => [fate, code])) as Record<Fate, number>;

export interface Fates {
  of(at: number): Fate;
  counts(): Record<Fate, number>;
  /** Works out some rows again: whole families, in rising order, or by default every row. */
  settle(ruled: Uint8Array, positions?: Int32Array): void;
}

/** A verdict outranks a rule and the run's own decision. Between a row's verdict and an ancestor's, the later wins. */
export function createFates(index: RunIndex, judged: ReadonlyMap<number, Judgement>): Fates {
  const codes = new Uint8Array(index.size);
  const counts = new Int32Array(FATES.length);
  counts[0] = index.size;
  /** For each row, the order of the verdict that takes its descendants, or 0. */
  const taking = new Int32Array(index.size);
  const unjudged = index.kinds.map(({ stage, reason }) => {
    if (!stage.keep) return CODE.unkept;
    return reason === undefined ? CODE.in : reason === 'review' ? CODE.waiting : CODE.dropped;
  });

  function decide(at: number, ruled: Uint8Array): number {
    const [own, usual] = [judged.get(at), unjudged[index.kind[at]!]!];
    const inherited = index.parent[at]! < 0 ? 0 : taking[index.parent[at]!]!;
    const stands = own !== undefined && (own.order > inherited || own.entry.verdict === 'reject');
    taking[at] = !stands ? inherited : isGood(own.entry) ? 0 : Math.max(own.order, inherited);
    if (usual === CODE.unkept) return usual;
    if (!stands) return usual === CODE.dropped ? usual : inherited ? CODE.ancestor : ruled[at] ? CODE.rule : usual;
    if (own.repeat) return CODE.dropped;
    if (own.entry.verdict === 'reject') return usual === CODE.dropped ? usual : CODE.rejected;
    return isCopy(index.kinds[index.kind[at]!]!.reason) && !own.entry.texts ? CODE.dropped : CODE.in;
  }

  return {
    of: (at) => FATES[codes[at]!]!,
    counts: () => Object.fromEntries(FATES.map((fate, code) => [fate, counts[code]])) as Record<Fate, number>,
    settle(ruled, positions) {
      for (let next = 0; next < (positions?.length ?? index.size); next++) {
        const at = positions ? positions[next]! : next;
        counts[codes[at]!]!--;
        codes[at] = decide(at, ruled);
        counts[codes[at]!]!++;
      }
    },
  };
}
