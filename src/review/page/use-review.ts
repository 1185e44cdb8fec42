import { useEffect, useRef, useState } from 'preact/hooks';
import type { Correction, Move, Query, Rule, RunInfo, VerdictRequest, View } from '../protocol.ts';
import { call } from './call.ts';
import { useStored } from './use-stored.ts';

/** What to take back, and where to look afterwards. */
interface Step {
  entry: string;
  query: Query;
  move: Move;
}

export type Outcome = { done: 'saved' | 'undone'; count: number } | { error: unknown; isWrite: boolean };

const STEPS_KEPT = 200;

/** The row on show and all that changes it. Nothing moves on until the server has a verdict on disk. */
export function useReview(info: RunInfo) {
  const [query, setQuery] = useStored<Query>('sessionStorage', `query ${info.run}`, {
    queue: 'sample',
    size: info.sizes.sample,
  });
  const [steps, setSteps] = useStored<Step[]>('sessionStorage', `steps ${info.run}`, []);
  const [view, setView] = useState<View>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [isBusy, setBusy] = useState(true);
  const requests = useRef({ latest: 0, settled: 0 }).current;

  async function show(wanted: Query, ask: () => Promise<View>, done?: 'saved' | 'undone'): Promise<boolean> {
    const number = ++requests.latest;
    setBusy(true);
    setQuery(wanted);
    try {
      const answer = await ask();
      if (answer.run !== info.run) location.reload();
      if (number === requests.latest) setView(answer);
      setOutcome(done && { done, count: number });
      return true;
    } catch (error) {
      setOutcome({ error, isWrite: done !== undefined });
      return false;
    } finally {
      if (number === requests.latest) {
        requests.settled = number;
        setBusy(false);
      }
    }
  }

  const card = view?.card;
  const here: Move = card ? { row: card.at, place: view.place } : { from: 0 };
  const isInQueue = view?.nearby.some(({ at, place }) => at === card?.at && place === view.place) ?? false;
  /** A key that comes while a row is on its way must not judge a row that nobody has seen. */
  const isReady = () => view !== undefined && !isBusy && requests.settled === requests.latest;
  const go = (move: Move, wanted = query) => show(wanted, () => call('view', { query: wanted, move }));
  const remember = <Answer extends { entry: string }>(answer: Answer) => {
    setSteps([...steps.slice(-STEPS_KEPT), { entry: answer.entry, query, move: here }]);
    return answer;
  };
  const takeBack = (step: Step) =>
    show(
      step.query,
      async () => {
        const answer = await call('undo', step);
        setSteps(steps.filter(({ entry }) => entry !== step.entry));
        return answer;
      },
      'undone',
    );

  useEffect(() => void go({ from: 0 }), []);

  return {
    query,
    view,
    outcome,
    isBusy,
    isInQueue,
    canUndo: steps.length > 0,
    go: (move: Move) => isReady() && go(move),
    ask: (change: Partial<Query>) => go({ from: 0 }, { ...query, ...change }),
    refresh: () => isReady() && go(here),
    async judge(verdict: VerdictRequest['verdict'], correction: Correction = {}) {
      if (!isReady() || !card) return false;
      const { at, key, texts, labels, spans } = card;
      const move = verdict === 'clear' ? here : { from: view.place + Number(isInQueue) };
      const request = { query, move, verdict: { at, key, verdict, texts, labels, spans, ...correction } };
      return show(query, () => call('judge', request).then(remember), 'saved');
    },
    undo: () => isReady() && steps.length > 0 && takeBack(steps.at(-1)!),
    apply: (rule: Rule) => show(query, () => call('apply', { query, move: { from: 0 }, rule }).then(remember), 'saved'),
    removeRule: (entry: string) => isReady() && takeBack({ entry, query, move: { from: 0 } }),
  };
}

export type Reviewing = ReturnType<typeof useReview>;
