import { createHash } from 'node:crypto';
import type { Evaluation } from '../core/evaluation.ts';
import { VERSION } from '../store/signature.ts';
import type { ReportContent } from './content.ts';
import { type Content, html, Markup } from './markup.ts';
import { classBalance } from './sections/balance.ts';
import { leaks, suspects } from './sections/checks.ts';
import { learningCurve, lossCurves } from './sections/curves.ts';
import { exampleRows, rejectedRows } from './sections/examples.ts';
import { funnel } from './sections/funnel.ts';
import { rowMap } from './sections/map.ts';
import { masthead, titleOf } from './sections/masthead.ts';
import { method } from './sections/method.ts';
import { precisionRecall } from './sections/precision-recall.ts';
import { allScores, classChanges } from './sections/scores.ts';
import { gainByRatio, gainBySize, stageEffects } from './sections/sweeps.ts';
import { verdict } from './sections/verdict.ts';
import { CHART_STYLE } from './style/chart-style.ts';
import { PAGE_STYLE } from './style/page-style.ts';

const STYLE = PAGE_STYLE + CHART_STYLE;
/** Nothing may load or run. The one style sheet is allowed by its hash. */
const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'; base-uri 'none'; form-action 'none'`;

function chapters(content: ReportContent): { id: string; title: string; cards: Content[] }[] {
  const { run, evaluation } = content;
  const summary = run?.manifest.summary;
  const spoken = Object.keys(summary?.languages ?? {});
  const balance = classBalance(content);
  const measured = (...cards: ((evaluation: Evaluation) => Content)[]) =>
    evaluation ? cards.map((draw) => draw(evaluation)) : [];
  const gains = measured(
    (all) => gainByRatio(all),
    learningCurve,
    () => balance,
    classChanges,
    stageEffects,
    gainBySize,
  );
  const rows = run
    ? [!evaluation && balance, funnel(run.manifest.summary), exampleRows(run), rejectedRows(run), rowMap(run)]
    : [];
  return [
    { id: 'gain', title: 'The gain', cards: gains },
    { id: 'rows', title: 'The rows', cards: rows },
    { id: 'model', title: 'The model', cards: measured(precisionRecall, lossCurves, allScores) },
    {
      id: 'checks',
      title: 'What to check',
      cards: measured(
        (all) => suspects(all, spoken),
        (all) => leaks(all, spoken),
      ),
    },
    { id: 'method', title: 'The method', cards: [method(content)] },
  ].filter(({ cards }) => cards.some(Boolean));
}

/** The whole page. The same content gives the same bytes. */
export function renderReport(content: ReportContent): string {
  const parts = chapters(content);
  const page = html`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
    <meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
    <title>leaven report: ${titleOf(content)}</title><style>${new Markup(STYLE)}</style></head>
    <body>${masthead(content)}<main>${verdict(content)}
    <nav aria-label="Contents">${parts.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
    ${parts.map(({ id, title, cards }) => html`<section id="${id}"><h2>${title}</h2><div class="cards">${cards}</div></section>`)}
    </main><footer>Made by leaven ${VERSION}. This file runs no script and loads nothing.</footer></body></html>`;
  return `${page.source}\n`;
}
