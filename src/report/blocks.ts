import { type Content, html, type Markup } from './markup.ts';

/** Lists of classes stop here, so that the page stays small. */
const MOST_LISTED = 300;

export interface Card {
  title: string;
  /** What it says, or how to read it. */
  lead: Content;
  body?: Content;
  wide?: boolean;
}

export function card({ title, lead, body, wide }: Card): Markup {
  return html`<article class="card${wide && ' wide'}"><h3>${title}</h3><p class="lead">${lead}</p>${body}</article>`;
}

export const folded = (summary: string, content: Content): Markup =>
  html`<details><summary>${summary}</summary>${content}</details>`;

/** The first cell of each row is its heading. `kind` is a class of the style sheet. */
export function table(headings: readonly Content[], rows: readonly (readonly Content[])[], kind = 'figures'): Markup {
  const line = ([first, ...cells]: readonly Content[]) =>
    html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  return html`<table class="${kind}"><thead><tr>${head}</tr></thead><tbody>${rows.map(line)}</tbody></table>`;
}

/** A chart's figures, for those who cannot see it or want them exact. */
export const figuresBehind = (headings: readonly Content[], rows: readonly (readonly Content[])[]): Markup =>
  folded('Show the figures', table(headings, rows));

const endsOf = <Item>(items: readonly Item[], count: number) => [
  ...items.slice(0, count / 2),
  ...items.slice(-count / 2),
];

/** Of many classes, draws both ends of the list, and folds the whole of it away. */
export function bothEnds<Item>(items: readonly Item[], ends: string, draw: (some: readonly Item[]) => Markup): Markup {
  if (items.length <= 14) return draw(items);
  const isCut = items.length > MOST_LISTED;
  const summary = isCut ? `Show ${MOST_LISTED} of the ${items.length} classes` : `Show all ${items.length} classes`;
  return html`${draw(endsOf(items, 12))}<p class="aside">The six ${ends}.</p>
    ${folded(summary, draw(isCut ? endsOf(items, MOST_LISTED) : items))}`;
}
