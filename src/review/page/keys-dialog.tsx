import { usePage } from './context.ts';
import { Dialog } from './dialog.tsx';

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { words } = usePage();
  const keys = [
    ['A', words.accept],
    ['R', words.reject],
    ['E', words.edit],
    ['L', words.relabel],
    ['U', words.undo],
    ['Backspace', words.clear],
    ['J →', words.next],
    ['K ←', words.previous],
    ['N', words.nextOpen],
    ['G', words.lineage],
    ['F', words.wholeText],
    ['S', words.suggestion],
    ['1–5', words.switchQueue],
    ['/', words.search],
    ['T', `${words.review} / ${words.try}`],
    ['?', words.keys],
  ] as const;
  return (
    <Dialog title={words.keys} onClose={onClose}>
      <dl class="tally keys">
        {keys.map(([names, action]) => (
          <div key={names}>
            <dt>{action}</dt>
            <dd>
              {names.split(' ').map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
