import type { Arm, Verdict } from '../../core/evaluation.ts';
import { html, type Markup } from '../markup.ts';

/** Outlines of about equal weight around the origin, so that no series depends on colour. */
export const SHAPES = {
  circle: 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  diamond: 'M0-5.6 5.6 0 0 5.6-5.6 0z',
  square: 'M-4-4h8v8h-8z',
  up: 'M0-5.8 5.6 4H-5.6z',
  down: 'M0 5.8 5.6-4H-5.6z',
  cross: 'M-1.9-5.2h3.8v3.3h3.3v3.8H1.9v3.3h-3.8V1.9h-3.3v-3.8h3.3z',
};

/** How a series is drawn. `tone` holds classes of the style sheet. */
export interface Look {
  tone: string;
  shape?: keyof typeof SHAPES;
}

export const ARMS = ['originals', 'copies', 'augmented'] as const;

export const ARM_LOOKS: Record<Arm, Look & { name: string }> = {
  originals: { name: 'Originals', tone: 'originals', shape: 'circle' },
  copies: { name: 'Plain copies', tone: 'copies dashed hollow', shape: 'square' },
  augmented: { name: 'Augmented', tone: 'augmented', shape: 'diamond' },
};

export const VERDICT_LOOKS: Record<Verdict, Look> = {
  helps: { tone: 'helps', shape: 'up' },
  hurts: { tone: 'hurts', shape: 'down' },
  unclear: { tone: 'unclear hollow', shape: 'circle' },
};

/** Charts are placed in percent, so that they fit any width while their text and marks keep their size. */
export const share = (place: number) => `${+place.toFixed(2)}%`;

export function marker({ tone, shape = 'circle' }: Look, x: number, y: number, title?: string): Markup {
  return html`<svg x="${share(x)}" y="${share(y)}">${title && html`<title>${title}</title>`}<path class="mark ${tone}" d="${SHAPES[shape]}"/></svg>`;
}

export function segment(tone: string, [x1, y1]: [number, number], [x2, y2]: [number, number]): Markup {
  return html`<line class="${tone}" x1="${share(x1)}" y1="${share(y1)}" x2="${share(x2)}" y2="${share(y2)}"/>`;
}

export function bar(tone: string, from: number, to: number): Markup {
  const width = share(Math.abs(to - from));
  return html`<rect class="bar ${tone}" x="${share(Math.min(from, to))}" width="${width}" height="100%"/>`;
}

/** A drawing in a line of text or a cell, whose figures stand beside it. */
export const strip = (content: Markup, kind = 'strip'): Markup =>
  html`<svg class="${kind}" aria-hidden="true">${content}</svg>`;

export const pointKey = (look: Look): Markup => strip(marker(look, 50, 50), 'key');
export const barKey = (tone: string): Markup => strip(bar(tone, 0, 100), 'key');

export function lineKey(look: Look): Markup {
  const line = segment(`line ${look.tone}`, [0, 50], [100, 50]);
  return strip(html`${line}${look.shape && marker(look, 50, 50)}`, 'key long');
}

export function legend(entries: readonly (readonly [key: Markup, name: string | Markup])[]): Markup {
  return html`<ul class="legend">${entries.map(([key, name]) => html`<li>${key}${name}</li>`)}</ul>`;
}
