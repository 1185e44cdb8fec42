import { usePage } from './context.ts';
import type { Reviewing } from './use-review.ts';

const MORE_ROWS = 100;

/** Which queue this is, how far it has come, and whether the last verdict was saved. */
export function QueueHeader({ reviewing: { query, view, outcome, isInQueue } }: { reviewing: Reviewing }) {
  const { words } = usePage();
  return (
    <div class="queue-header">
      <div>
        <h2>{words.queue[query.queue]}</h2>
        <p class="hint">{words.queueAbout[query.queue]}</p>
      </div>
      <div class="progress">
        <span role="status" class="saved">
          {outcome && 'done' in outcome && <span key={outcome.count}>✓ {words[outcome.done]}</span>}
        </span>
        {view?.card && <b>{isInQueue ? words.place(view.place + 1, view.total) : words.offQueue}</b>}
        <span class="hint">{words.judged(view?.judged ?? 0)}</span>
      </div>
      <progress aria-label={words.judged(view?.judged ?? 0)} value={view?.judged ?? 0} max={view?.total || 1} />
    </div>
  );
}

export function QueueEnd({ reviewing: { query, view, ask } }: { reviewing: Reviewing }) {
  const { words, info } = usePage();
  if (!view) return <div class="row end">{words.loading}</div>;
  return (
    <div class="row end">
      <h3>{view.total === 0 ? words.nothingHere : words.allDone}</h3>
      {view.total > 0 && (
        <p>
          {words.thenExport} <code>leaven export {info.folder}</code>
        </p>
      )}
      {query.queue === 'sample' && view.canGrow && (
        <button type="button" class="primary" onClick={() => ask({ size: query.size + MORE_ROWS })}>
          {words.readMore(MORE_ROWS)}
        </button>
      )}
    </div>
  );
}
