const TONES = ['originals', 'augmented', 'copies', 'helps', 'hurts', 'unclear'];
const CLASS_TONES = [0, 1, 2, 3, 4, 5].map((place) => `class-${place}`);

/** Pointing at a class in the map's legend fades the others. */
const spotlight = (tone: string, at: number) =>
  `.legend:has(li:nth-child(${at + 1}):hover .${tone}) + .map .mark:not(.${tone}) { opacity: 0.12; }`;

export const CHART_STYLE = `
${[...TONES, ...CLASS_TONES].map((tone) => `.${tone} { --tone: var(--${tone}); }`).join('\n')}
.faint { --tone: var(--rule); }
.others { --tone: var(--copies); opacity: 0.4; }
svg { overflow: visible; }
svg text { fill: var(--soft); font-size: 0.75rem; font-variant-numeric: tabular-nums; }
svg .detail { font-size: 0.6875rem; }
svg .value { fill: var(--ink); font-weight: 600; stroke: var(--card); stroke-width: 4px; stroke-linejoin: round; paint-order: stroke; }
.grid { stroke: var(--rule); shape-rendering: crispEdges; }
.zero { stroke: var(--soft); shape-rendering: crispEdges; }
.line { fill: none; stroke: var(--tone); stroke-width: 2px; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.line.dashed { stroke-dasharray: 6 4; }
.line.dotted { stroke-dasharray: 0.1 5; stroke-linecap: round; }
.area { fill: var(--tone); opacity: 0.11; }
.whisker { stroke: var(--tone); stroke-width: 7px; opacity: 0.35; }
.mark { fill: var(--tone); stroke: var(--card); stroke-width: 1.5px; paint-order: stroke; }
.mark.hollow { fill: var(--card); stroke: var(--tone); stroke-width: 1.75px; paint-order: normal; }
.bar { fill: var(--tone); }
.bar.slim { transform: scaleY(0.6); transform-box: fill-box; transform-origin: center; }
.strip { display: block; width: 100%; min-width: 3rem; height: 0.9rem; }
.key { width: 0.75rem; height: 0.75rem; margin-right: 0.45em; vertical-align: -0.08em; }
.key.long { width: 1.6rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.15rem 1.1rem; margin-bottom: 0.5rem; font-size: 0.8125rem; }
.y-title, .x-title { color: var(--soft); font-size: 0.75rem; }
.x-title { padding-left: 2.4rem; text-align: center; }
.frame { padding: 0.9rem 0.75rem 1.6rem 2.4rem; }
.detailed .frame { padding-bottom: 2.55rem; }
.frame > svg { display: block; width: 100%; height: 12.5rem; }
.detailed .frame > svg { height: 11.55rem; }
.small .frame { padding-left: 1.9rem; }
.small .frame > svg { height: 6rem; }
.multiples { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: 0.75rem 1rem; margin-top: 0.5rem; }
.multiples figure { display: flex; flex-direction: column; justify-content: end; font-size: 0.8125rem; }
.gauge { display: block; width: calc(100% - 1rem); height: 4rem; margin: 0.75rem 0.5rem 2.1rem; }
.gauge .area { opacity: 0.07; }
.gauge .whisker { stroke-width: 12px; opacity: 0.4; }
.gauge .mark { transform: scale(1.5); }
.map { display: block; width: calc(100% - 1rem); height: 32rem; margin: 1rem 0.5rem; }
.map .links { fill: none; stroke: var(--soft); stroke-width: 0.8px; opacity: 0.5; vector-effect: non-scaling-stroke; }
.map .mark { transform: scale(0.9); }
.map .hollow { transform: scale(0.68); }
@media screen and (max-width: 46rem) {
  .map { height: 27rem; }
  .map .mark { transform: scale(0.65); }
  .map .hollow { transform: scale(0.5); }
}
${CLASS_TONES.map(spotlight).join('\n')}
`;
