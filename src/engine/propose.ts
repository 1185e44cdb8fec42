import { applyEdits } from '../core/apply-edits.ts';
import { exactFingerprint, fingerprint } from '../core/fingerprint.ts';
import type { Method, Ticket } from '../core/method.ts';
import { deriveKey } from '../core/random.ts';
import type { Reading } from '../core/reading.ts';
import { candidateId, EXHAUSTED, type Order, type Propose } from './batch.ts';
import { type Candidate, packBatch } from './pack-batch.ts';
import { scheduleMethods } from './schedule.ts';
import { type LiveGuard, screen } from './screen.ts';

export interface LiveStage {
  name: string;
  seed: number;
  methods: { name: string; weight: number; cosmetic: boolean; method: Method }[];
  guards: LiveGuard[];
  read(text: string): Reading;
  trace: boolean;
}

/** The work on one order. */
interface Job {
  order: Order;
  reading: Reading;
  key: number;
  missing: number;
  attempt: number;
  /** For each method, the number of its next variant, or `EXHAUSTED`. */
  variants: number[];
  /** For each method, the attempts that it serves in this pass. */
  turns: number[][];
  fresh: Candidate[];
  settled: Candidate[];
  seen: Set<number>;
}

const isSpent = (job: Job) => job.variants.every((variant) => variant === EXHAUSTED);

/** Makes, guards and locally dedupes candidates until each order is filled, or cannot be. */
export function createProposer(stage: LiveStage): Propose {
  const { methods } = stage;
  const stageKey = deriveKey(deriveKey(0, stage.seed), stage.name);
  const cycle = scheduleMethods(methods.map(({ weight }) => weight));
  const methodAt = (key: number, attempt: number) => cycle[(key + attempt) % cycle.length]!;
  const names = stage.trace ? { stage: stage.name, methods: methods.map(({ name }) => name) } : undefined;
  const anyCosmetic = methods.some(({ cosmetic }) => cosmetic);

  function start(order: Order): Job {
    const { example, attempt, count } = order;
    const key = deriveKey(stageKey, example.id);
    const variants = methods.map(() => 0);
    for (let earlier = 0; earlier < attempt; earlier++) variants[methodAt(key, earlier)]!++;
    const seen = new Set([fingerprint(example.texts)]);
    if (anyCosmetic) seen.add(exactFingerprint(example.texts));
    const reading = stage.read(example.texts[0]!);
    return { order, reading, key, missing: count, attempt, variants, turns: [], fresh: [], settled: [], seen };
  }

  function dealTurns(job: Job, spare: number): void {
    job.turns = methods.map(() => []);
    for (let left = job.missing + spare; left > 0 && job.attempt < job.order.limit; job.attempt++) {
      const method = methodAt(job.key, job.attempt);
      if (job.variants[method] === EXHAUSTED) continue;
      job.turns[method]!.push(job.attempt);
      left--;
    }
  }

  async function collect(method: number, all: readonly Job[], into: Candidate[]): Promise<void> {
    const jobs = all.filter((job) => job.turns[method]!.length > 0);
    const tickets = jobs.map(({ order, reading, key, variants, turns }): Ticket => {
      const [first, count] = [variants[method]!, turns[method]!.length];
      return { example: order.example, reading, first, count, key: deriveKey(key, method) };
    });
    const answers = await methods[method]!.method.propose(tickets);
    jobs.forEach((job, at) => {
      const { example: before, reading, count } = tickets[at]!;
      const proposals = answers[at] ?? [];
      job.variants[method] = proposals.length < count ? EXHAUSTED : job.variants[method]! + count;
      for (let turn = 0; turn < count && turn < proposals.length; turn++) {
        const attempt = job.turns[method]![turn]!;
        const { edits, note } = proposals[turn]!;
        const after = applyEdits(before, edits, candidateId(before.id, stage.name, attempt));
        const candidate = {
          before,
          after,
          reading,
          attempt,
          method,
          edits,
          note,
          reason: '',
          scores: [],
          fingerprint: 0,
        };
        job.fresh.push(candidate);
        into.push(candidate);
      }
    });
  }

  function settleLocally(job: Job): void {
    if (methods.length > 1) job.fresh.sort((a, b) => a.attempt - b.attempt);
    for (const candidate of job.fresh) {
      if (job.missing === 0) {
        // Spare candidates are not used up: a later order starts with them.
        job.attempt = candidate.attempt;
        job.variants.fill(0);
        break;
      }
      job.settled.push(candidate);
      if (candidate.reason) continue;
      const print = methods[candidate.method]!.cosmetic ? exactFingerprint : fingerprint;
      candidate.fingerprint = print(candidate.after.texts);
      if (job.seen.size < job.seen.add(candidate.fingerprint).size) job.missing--;
      else candidate.reason = 'duplicate';
    }
    job.fresh = [];
  }

  return async (orders) => {
    const jobs = orders.map(start);
    // Each pass asks for more spares than the last, so that a stubborn row takes few passes.
    for (let open = jobs, spare = 0; open.length > 0; spare = spare * 2 + 1) {
      const candidates: Candidate[] = [];
      for (const job of open) dealTurns(job, spare);
      for (const method of methods.keys()) await collect(method, open, candidates);
      await screen(candidates, stage.guards);
      open.forEach(settleLocally);
      open = open.filter((job) => job.missing > 0 && job.attempt < job.order.limit && !isSpent(job));
    }
    const settled: Candidate[] = [];
    for (const job of jobs) for (const candidate of job.settled) settled.push(candidate);
    const counts = jobs.map((job) => job.settled.length);
    const nextAttempts = jobs.map((job) => (isSpent(job) ? EXHAUSTED : job.attempt));
    return packBatch(settled, { counts, nextAttempts }, names);
  };
}
