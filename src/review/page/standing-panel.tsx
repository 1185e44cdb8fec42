import type { Estimate, Rule, Standing } from '../protocol.ts';
import { usePage } from './context.ts';
import { figure, percent } from './english.ts';
import { nameRule } from './rule-dialog.tsx';
import { SheetButtons } from './sheet-buttons.tsx';
import type { Reviewing } from './use-review.ts';

const LEFT_OUT = ['rejected', 'ancestor', 'rule', 'waiting'] as const;

function StageEstimate({ estimate: { stage, read, good, interval, more } }: { estimate: Estimate }) {
  const { words } = usePage();
  const [low, high] = interval;
  return (
    <li class="estimate">
      <div>
        <bdi>{stage}</bdi>
        <span>
          <strong>{read > 0 ? percent(good / read) : '–'}</strong>
          {read > 0 && <span class="hint">{` ${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`}</span>}
        </span>
      </div>
      <div class="scale" aria-hidden="true">
        {read > 0 && <span class="interval" style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }} />}
        {read > 0 && <span class="point" style={{ left: `${(good / read) * 100}%` }} />}
      </div>
      <div class="hint">
        <span>{read > 0 ? words.goodOf(good, read) : words.noneRead}</span>
        {read > 0 && <span>{words.toRead(more)}</span>}
      </div>
    </li>
  );
}

interface Props {
  standing: Standing;
  reviewing: Reviewing;
  onPreview(rule: Rule): void;
}

export function StandingPanel({ standing, reviewing, onPreview }: Props) {
  const { words } = usePage();
  const { estimates, suggestions, rules, fates, elsewhere, otherRules } = standing;
  return (
    <aside class="standing" aria-label={words.quality}>
      <section class="panel">
        <h2>{words.quality}</h2>
        <ul>
          {estimates.map((estimate) => estimate.rows > 0 && <StageEstimate key={estimate.stage} estimate={estimate} />)}
        </ul>
        <p class="hint">{rules.some(({ guard }) => guard) ? words.flatters : words.qualityAbout}</p>
      </section>
      {suggestions.map((suggestion, at) => (
        <section key={suggestion.rule.stage} class="panel suggestion">
          <h2>{words.suggestion}</h2>
          <b>{nameRule(suggestion.rule, words)}</b>
          <p>{(suggestion.rule.guard ? words.catches : words.mostlyFaulty)(suggestion)}</p>
          <button type="button" onClick={() => onPreview(suggestion.rule)}>
            {words.preview} {at === 0 && <kbd>S</kbd>}
          </button>
        </section>
      ))}
      {rules.length > 0 && (
        <section class="panel">
          <h2>{words.rules}</h2>
          {rules.map((rule) => (
            <p key={rule.id} class="rule">
              {nameRule(rule, words)}
              <button type="button" class="link" onClick={() => reviewing.removeRule(rule.id)}>
                {words.remove}
              </button>
            </p>
          ))}
        </section>
      )}
      <section class="panel">
        <h2>{words.export}</h2>
        <dl class="tally">
          {(['in', ...LEFT_OUT.filter((fate) => fates[fate] > 0)] as const).map((fate) => (
            <div key={fate}>
              <dt>{words.fate[fate]}</dt>
              <dd>{figure(fates[fate])}</dd>
            </div>
          ))}
        </dl>
        {otherRules > 0 && <p class="hint">{words.otherRules}</p>}
        {elsewhere > 0 && <p class="hint">{words.elsewhere(elsewhere)}</p>}
      </section>
      <section class="panel">
        <h2>{words.colleague}</h2>
        <SheetButtons onImport={reviewing.refresh} />
      </section>
    </aside>
  );
}
