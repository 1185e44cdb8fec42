import { useEffect, useRef, useState } from 'preact/hooks';
import { QUEUES, type Query } from '../protocol.ts';
import { usePage } from './context.ts';
import { figure } from './english.ts';
import { isComposing } from './use-keys.ts';
import type { Reviewing } from './use-review.ts';

const TYPING_PAUSE = 300;
const NO_FILTERS = { search: undefined, label: undefined, stage: undefined, reason: undefined };

export function QueuePanel({ reviewing }: { reviewing: Reviewing }) {
  const { words, info } = usePage();
  const { query, view, ask } = reviewing;
  const drawable = view?.standing.estimates.reduce((sum, { rows }) => sum + rows, 0) ?? query.size;
  const sizes = { ...info.sizes, sample: Math.min(query.size, drawable), waiting: view?.standing.fates.waiting };
  const [isPointing, setPointing] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const pause = useRef<number>(0);
  const search = useRef(() => {});
  search.current = () => {
    window.clearTimeout(pause.current);
    const phrase = field.current!.value;
    if (phrase !== (query.search ?? '')) ask({ search: phrase });
  };
  const searchSoon = () => {
    window.clearTimeout(pause.current);
    pause.current = window.setTimeout(() => search.current(), TYPING_PAUSE);
  };
  useEffect(() => {
    if (document.activeElement !== field.current) field.current!.value = query.search ?? '';
  }, [query.search]);

  const select = (name: keyof Query, title: string, values: string[], names: Record<string, string> = {}) => (
    <label>
      {title}
      <select
        value={query[name] ?? ''}
        onPointerDown={() => setPointing(true)}
        onKeyDown={({ key, currentTarget }) => (key === 'Escape' ? currentTarget.blur() : setPointing(false))}
        onChange={({ currentTarget }) => {
          // Else the next verdict's key would pick another option.
          if (isPointing) currentTarget.blur();
          ask({ [name]: currentTarget.value });
        }}
      >
        <option value="">{words.any}</option>
        {values.map((value) => (
          <option key={value} value={value}>
            {Object.hasOwn(names, value) ? names[value] : value}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <nav class="side" aria-label={words.queues}>
      <h2>{words.queues}</h2>
      <ul class="queues">
        {QUEUES.map((queue, at) => (
          <li key={queue}>
            <button
              type="button"
              aria-current={queue === query.queue}
              onClick={() => ask({ queue, reason: undefined })}
            >
              <kbd>{at + 1}</kbd>
              <span>{words.queue[queue]}</span>
              {queue !== 'doubtful' && <span class="count">{figure(sizes[queue] ?? 0)}</span>}
            </button>
          </li>
        ))}
      </ul>
      <h2>{words.filters}</h2>
      <div class="filters">
        <input
          ref={field}
          id="search"
          type="search"
          dir="auto"
          aria-label={words.search}
          placeholder={words.search}
          onInput={(event) => event.isComposing || searchSoon()}
          onCompositionEnd={searchSoon}
          onKeyDown={(event) => {
            if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
            if (event.key === 'Escape') event.currentTarget.value = '';
            event.currentTarget.blur();
            search.current();
          }}
        />
        {info.classes.length > 0 && select('label', words.class, info.classes)}
        {select(
          'stage',
          words.stage,
          info.stages.map(({ name }) => name),
        )}
        {(query.queue === 'rejected' || query.queue === 'all') &&
          select(
            'reason',
            words.reason,
            info.reasons.filter((reason) => query.queue === 'all' || reason !== 'review'),
            words.reasons,
          )}
        {(query.search || query.label || query.stage || query.reason) && (
          <button type="button" class="link" onClick={() => ask(NO_FILTERS)}>
            {words.clearFilters}
          </button>
        )}
        {query.queue === 'sample' && (query.search || query.label) && <p class="hint">{words.notRandom}</p>}
      </div>
    </nav>
  );
}
