import type { Interval } from '../../core/evaluation.ts';
import { type Content, html, type Markup } from '../markup.ts';
import type { Axis } from './axis.ts';
import { type Look, marker, segment, share } from './shapes.ts';

export type Point = [x: number, y: number];

/** Draws in the units of a plot's axes. */
export interface Pen {
  line(look: Look, points: readonly Point[]): Markup;
  area(tone: string, outline: readonly Point[]): Markup;
  markers(look: Look, points: readonly Point[]): Markup;
  whisker(tone: string, x: number, interval: Interval): Markup;
  /** Just to the right of a point, and `lift` pixels above it. */
  label(point: Point, text: string, lift?: number): Markup;
  /** A line across the plot. */
  level(y: number): Markup;
}

/** For shapes whose points cannot be given in percent. */
export const stretched = (shape: Markup) => html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">${shape}</svg>`;

function createPen(x: Axis, y: Axis): Pen {
  const at = ([across, up]: Point): Point => [x.place(across), 100 - y.place(up)];
  const listed = (points: readonly Point[]) => points.flatMap(at).map((place) => +place.toFixed(2));
  return {
    line: ({ tone }, points) => stretched(html`<polyline class="line ${tone}" points="${listed(points).join(' ')}"/>`),
    area: (tone, points) => stretched(html`<polygon class="area ${tone}" points="${listed(points).join(' ')}"/>`),
    markers: (look, points) => html`${points.map((point) => marker(look, ...at(point)))}`,
    whisker: (tone, across, [low, high]) => segment(`whisker ${tone}`, at([across, low]), at([across, high])),
    label(point, text, lift = 0) {
      const [left, top] = at(point);
      return html`<text class="value" x="${share(left)}" y="${share(top)}" dx="10" dy="${4 - lift}">${text}</text>`;
    },
    level: (up) => segment('zero', [0, 100 - y.place(up)], [100, 100 - y.place(up)]),
  };
}

export function ticksBelow({ ticks, place }: Axis): Content {
  return ticks.map(({ value, text, detail }) => {
    const below = html`x="${share(place(value))}" y="100%" text-anchor="middle"`;
    return html`<text ${below} dy="19">${text}</text>${detail && html`<text class="detail" ${below} dy="34">${detail}</text>`}`;
  });
}

function gridOf({ ticks, place }: Axis): Content {
  return ticks.map(({ value, text }) => {
    const top = 100 - place(value);
    return html`${segment('grid', [0, top], [100, top])}<text x="-8" y="${share(top)}" dy="4" text-anchor="end">${text}</text>`;
  });
}

export interface Plot {
  /** For screen readers. */
  description: string;
  x: Axis;
  y: Axis;
  draw(pen: Pen): Content;
  small?: boolean;
}

export function plot({ description, x, y, draw, small }: Plot): Markup {
  const hasDetail = x.ticks.some(({ detail }) => detail);
  return html`<div class="plot${small && ' small'}${hasDetail && ' detailed'}">
    ${y.title && html`<p class="y-title">${y.title}</p>`}
    <div class="frame"><svg role="img" aria-label="${description}">${gridOf(y)}${ticksBelow(x)}${draw(createPen(x, y))}</svg></div>
    ${x.title && html`<p class="x-title">${x.title}</p>`}</div>`;
}
