import type { Card, View } from '../protocol.ts';
import { explain, usePage } from './context.ts';
import { figure } from './english.ts';
import { ChangedText, MarkedText } from './marked-text.tsx';
import { useAnswer } from './use-answer.ts';
import { Labels, Status } from './user-text.tsx';

export function NearbyRows({ view, onPick }: { view: View; onPick(place: number): void }) {
  return (
    <ol class="rows">
      {view.nearby.map((row) => (
        <li key={row.at}>
          <button type="button" aria-current={row.at === view.card?.at} onClick={() => onPick(row.place)}>
            <span class="number">{figure(row.place + 1)}</span>
            <MarkedText text={row.text} />
            <Status row={row} />
            <Labels labels={row.labels} />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Each row is marked against its own parent. */
export function FamilyTree({ card, onPick }: { card: Card; onPick(at: number): void }) {
  const { words } = usePage();
  const { value: family, error } = useAnswer('family', { at: card.at }, card);
  if (!family) return <p class="hint padded">{error ? explain(error, words) : words.loading}</p>;
  return (
    <ol class="rows tree">
      <li>
        <div>
          <span class="kin">{words.original}</span>
          <MarkedText text={family.original} />
        </div>
      </li>
      {family.relatives.map((row) => (
        <li key={row.at} style={{ '--depth': row.depth + 1 }}>
          <button type="button" aria-current={row.relation === 'self'} onClick={() => onPick(row.at)}>
            <span class="kin">{words.relation[row.relation]}</span>
            <ChangedText before={row.before} after={row.text} />
            <Status row={row} />
            <span class="origin">{row.method}</span>
          </button>
        </li>
      ))}
      {family.hidden > 0 && <li class="hint padded">{words.andMore(family.hidden)}</li>}
    </ol>
  );
}
