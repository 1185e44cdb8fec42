import type { Comparison, Difference, Evaluation, Verdict } from '../../core/evaluation.ts';
import { card, figuresBehind, table } from '../blocks.ts';
import { gainAxis, stepAxis } from '../charts/axis.ts';
import { intervalMarks } from '../charts/interval.ts';
import { plot } from '../charts/plot.ts';
import { legend, pointKey, strip, VERDICT_LOOKS } from '../charts/shapes.ts';
import { baseName } from '../hide-paths.ts';
import { type Content, html, type Markup, withCode } from '../markup.ts';
import { amount, change, range, short, whole } from '../numbers.ts';
import { named } from '../user-text.ts';

/** Beyond this many settings, the words at each would run together. */
const ROOMY = 5;

const endsOf = (differences: readonly Difference[]) => differences.flatMap(({ interval }) => interval);
const verdictKey = legend(Object.entries(VERDICT_LOOKS).map(([name, look]) => [pointKey(look), name]));

function sweepChart(title: string, sweep: readonly (Comparison & { setting: string })[]): Markup {
  const isRoomy = sweep.length <= ROOMY;
  const every = Math.ceil(sweep.length / 8);
  const ticks = sweep.map(({ setting, newRows }, at) => ({
    text: at % every === 0 ? setting : '',
    detail: isRoomy ? `+${whole(newRows)}` : '',
  }));
  const chart = plot({
    description: sweep.map((one) => `${one.setting}: ${change(one.gain)}, ${one.verdict}`).join('; '),
    x: stepAxis(isRoomy ? `${title}, and the rows added` : title, ticks),
    y: gainAxis('Gain in macro-F1, with its 95% interval', endsOf(sweep)),
    draw: (pen) => [
      pen.level(0),
      sweep.map(({ verdict, gain, interval }, at) => [
        pen.whisker(verdict, at, interval),
        pen.markers(VERDICT_LOOKS[verdict], [[at, gain]]),
        isRoomy && pen.label([at, gain], change(gain), gain < 0 ? -9 : 9),
      ]),
    ],
  });
  const rows = sweep.map((one) => [
    one.setting,
    whole(one.newRows),
    change(one.gain),
    range(one.interval),
    one.verdict,
  ]);
  return html`${verdictKey}${chart}${figuresBehind(['', 'Added', 'Gain', 'Interval', 'Verdict'], rows)}`;
}

function describeSweep(sweep: readonly (Difference & { setting: string })[], kind: string): string {
  const sentence = (verdict: Verdict) => {
    const settings = sweep.filter((one) => one.verdict === verdict).map(({ setting }) => setting);
    return settings.length > 0 ? [`It ${verdict} at ${new Intl.ListFormat('en-GB').format(settings)}.`] : [];
  };
  return [...sentence('helps'), ...sentence('hurts')].join(' ') || `No ${kind} makes a clear difference.`;
}

export function gainByRatio(evaluation: Evaluation): Markup {
  const { byRatio } = evaluation;
  const title = 'Gain by ratio';
  if (byRatio.length === 0) {
    const lead = evaluation.tuned
      ? 'There is no such chart, as `leaven tune` chose the amount on these rows, which would flatter it.'
      : 'This evaluation tried one amount only. For this chart, give `leaven evaluate` the flag `--ratios 0.5,1,2,4`.';
    return card({ title, lead: withCode(lead), wide: true });
  }
  const sweep = byRatio.map((one) => ({ ...one, setting: `${short(one.ratio)}×` }));
  const dry = sweep.find(({ ratio, newRows, originalRows }) => newRows < 0.9 * ratio * originalRows - 1);
  const lead = [
    describeSweep(sweep, 'amount'),
    dry
      ? ` From ${dry.setting} on, fewer rows came than were asked for.`
      : ' A gain counts as clear only when its whole bar lies above zero.',
  ];
  return card({ title, lead, body: sweepChart('Ratio asked for', sweep) });
}

export function gainBySize({ bySize }: Evaluation): Content {
  if (bySize.length === 0) return undefined;
  const sweep = bySize.map((one) => ({ ...one, setting: whole(one.size) }));
  const body = sweepChart('Originals trained on', sweep);
  return card({ title: 'Gain by training size', lead: describeSweep(sweep, 'size'), body });
}

export function stageEffects({ ablation }: Evaluation): Content {
  if (ablation.length === 0) return undefined;
  const axis = gainAxis('', endsOf(ablation));
  const rows = ablation.map((one) => [
    html`${named(baseName(one.stage))}<small>${amount(one.newRows, 'row')}</small>`,
    strip(intervalMarks(one, axis)),
    html`${change(one.gain)}<small>${range(one.interval)}</small>`,
    one.verdict,
  ]);
  return card({
    title: 'What each stage adds',
    lead: 'The whole recipe against the recipe without that stage. A stage that hurts brings noise.',
    body: table(['Stage', '95% interval', 'Gain', 'Verdict'], rows, 'bars'),
  });
}
