import type { Rule } from '../protocol.ts';
import { explain, usePage } from './context.ts';
import { Dialog } from './dialog.tsx';
import { figure, percent, type Words } from './english.ts';
import { ChangedText } from './marked-text.tsx';
import { useAnswer } from './use-answer.ts';
import { Labels } from './user-text.tsx';

export const nameRule = ({ stage, guard, min }: Rule, words: Words) =>
  guard === undefined ? words.drop(stage) : words.require(guard, min!, stage);

interface Props {
  rule: Rule;
  /** The new rows that the export now has. */
  rows: number;
  onApply(): void;
  onClose(): void;
}

const CLASSES_SHOWN = 6;

/** What a rule would remove, hardest-hit classes first. It cannot be applied before that is on show. */
export function RuleDialog({ rule, rows, onApply, onClose }: Props) {
  const { words } = usePage();
  const { value: preview, error } = useAnswer('preview', { rule });
  return (
    <Dialog title={nameRule(rule, words)} onClose={onClose}>
      {!preview && <p class="hint">{error ? explain(error, words) : words.loading}</p>}
      {preview && (
        <>
          <p>
            <b>{words.removes(preview.rows, rows)}</b>{' '}
            {preview.descendants > 0 && words.ofLaterStages(preview.descendants)}{' '}
            {preview.spared > 0 && words.spared(preview.spared)}
          </p>
          <ul class="losses">
            {preview.classes.slice(0, CLASSES_SHOWN).map(({ label, rows: lost, of }) => (
              <li key={label}>
                <Labels labels={[label]} /> −{figure(lost)} <span class="hint">({percent(lost / of)})</span>
              </li>
            ))}
          </ul>
          {preview.examples.length > 0 && <h3>{words.examples}</h3>}
          <ul class="rows">
            {preview.examples.map((row) => (
              <li key={row.at}>
                <div>
                  <ChangedText before={row.original} after={row.text} />
                  <Labels labels={row.labels} />
                </div>
              </li>
            ))}
          </ul>
          {rule.guard && (
            <p class="hint">
              {words.forNextRun} <code>{`{ use: ${rule.guard}, min: ${rule.min} }`}</code>
            </p>
          )}
        </>
      )}
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {words.cancel}
        </button>
        <button type="button" class="primary" disabled={!preview} onClick={onApply}>
          {words.apply}
        </button>
      </div>
    </Dialog>
  );
}
