import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../protocol.ts';
import { usePage } from './context.ts';
import { Dialog } from './dialog.tsx';
import { MarkedText } from './marked-text.tsx';
import { isComposing } from './use-keys.ts';
import { Labels } from './user-text.tsx';

interface Props {
  card: Card;
  onSave(labels: readonly string[]): void;
  onClose(): void;
}

const MOST_LISTED = 200;

export function LabelPicker({ card, onSave, onClose }: Props) {
  const { words, info } = usePage();
  const isMulti = info.task === 'multi-label';
  const [filter, setFilter] = useState('');
  const [chosen, setChosen] = useState(card.labels);
  const [active, setActive] = useState(0);
  const wanted = filter.trim().toLowerCase();
  // An exact match comes first, and the row's own single label last, so that Enter alone flips a yes or no.
  const rank = (label: string) => (label.toLowerCase() === wanted ? -1 : Number(!isMulti && card.labels[0] === label));
  const listed = info.classes
    .filter((label) => label.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_LISTED);
  useLayoutEffect(
    () => void document.getElementById(`option-${active}`)?.scrollIntoView({ block: 'nearest' }),
    [active],
  );

  function pick(label: string | undefined): void {
    if (label === undefined) return;
    if (!isMulti) onSave([label]);
    else setChosen(chosen.includes(label) ? chosen.filter((other) => other !== label) : [...chosen, label]);
  }

  function onKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    const step = { ArrowDown: 1, ArrowUp: listed.length - 1 }[event.key];
    if (step !== undefined) setActive((active + step) % Math.max(1, listed.length));
    else if (event.key === 'Enter' && isMulti) onSave(chosen);
    else if (event.key === (isMulti ? ' ' : 'Enter')) {
      pick(listed[active]);
      (event.currentTarget as HTMLInputElement).select();
    } else return;
    event.preventDefault();
  }

  return (
    <Dialog title={words.relabel} onClose={onClose}>
      <p class="excerpt">
        <MarkedText text={card.texts[0]!} around={[]} />
      </p>
      <input
        type="text"
        dir="auto"
        role="combobox"
        aria-label={words.findLabel}
        placeholder={words.findLabel}
        aria-expanded="true"
        aria-controls="options"
        aria-activedescendant={listed.length > 0 ? `option-${active}` : undefined}
        onInput={({ currentTarget }) => {
          setFilter(currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKey}
      />
      <div id="options" class="options" role="listbox" aria-label={words.class} aria-multiselectable={isMulti}>
        {listed.map((label, at) => (
          <button
            key={label}
            id={`option-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            class={at === active ? 'active' : ''}
            aria-selected={chosen.includes(label)}
            onClick={() => pick(label)}
          >
            <Labels labels={[label]} />
            <span aria-hidden="true">{chosen.includes(label) && '✓'}</span>
          </button>
        ))}
      </div>
      <div class="buttons">
        <span class="hint">{isMulti ? words.pickSeveral : words.pickOne}</span>
        {isMulti && (
          <button type="button" class="primary" onClick={() => onSave(chosen)}>
            {words.save}
          </button>
        )}
      </div>
    </Dialog>
  );
}
