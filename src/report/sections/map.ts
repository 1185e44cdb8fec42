import { card } from '../blocks.ts';
import { type Look, legend, pointKey, SHAPES } from '../charts/shapes.ts';
import type { RunContent } from '../content.ts';
import type { MapPoint } from '../map-rows.ts';
import { type Content, html } from '../markup.ts';
import { amount, percent } from '../numbers.ts';
import { named } from '../user-text.ts';

const [WIDTH, HEIGHT, MARGIN] = [960, 560, 14];
const CLASS_LOOKS = Object.keys(SHAPES).map((shape, at) => ({ tone: `class-${at}`, shape }) as Required<Look>);
const OTHERS: Required<Look> = { tone: 'others', shape: 'circle' };

const across = ({ x }: MapPoint) => Math.round(MARGIN + x * (WIDTH - 2 * MARGIN));
const down = ({ y }: MapPoint) => Math.round(MARGIN + y * (HEIGHT - 2 * MARGIN));

export function rowMap({ map, manifest: { summary } }: RunContent): Content {
  if (!map) return undefined;
  const { points, nearestOwn } = map;
  const shown = summary.classes.slice(0, CLASS_LOOKS.length).map(({ label }) => label);
  const lookOf = ({ original: { labels } }: MapPoint) =>
    shown.length === 0
      ? CLASS_LOOKS[0]!
      : (CLASS_LOOKS[shown.findLastIndex((label) => labels.includes(label))] ?? OTHERS);
  const newPoints = points.filter(({ parent }) => parent !== undefined);
  const links = newPoints.map((point) => {
    const parent = points[point.parent!]!;
    return `M${across(point)} ${down(point)}L${across(parent)} ${down(parent)}`;
  });
  const dot = (point: MapPoint) => {
    const { tone, shape } = lookOf(point);
    const isNew = point.parent !== undefined;
    return html`<g transform="translate(${across(point)} ${down(point)})"><title>${isNew ? 'From row' : 'Row'} ${point.original.id}</title><path
      class="mark ${tone}${isNew && ' hollow'}" d="${SHAPES[shape]}"/></g>`;
  };
  const [others, coloured] = [true, false].map((isOther) =>
    points.filter((one) => (lookOf(one) === OTHERS) === isOther),
  );
  const keys = [
    ...shown.map((label, at) => [pointKey(CLASS_LOOKS[at]!), named(label)] as const),
    ...(others!.length > 0
      ? [[pointKey(OTHERS), summary.classes.length > shown.length ? 'other classes' : 'no label'] as const]
      : []),
  ];
  const drawn = `${amount(points.length - newPoints.length, 'original')} and ${amount(newPoints.length, 'new row')}`;
  const isSample = points.length < summary.originals + summary.added;
  return card({
    title: 'Map of the rows',
    wide: true,
    lead: [
      'Rows with similar wording lie together. ',
      newPoints.length > 0 &&
        `Solid marks are originals; hollow ones are new rows, each tied to its original. ${percent(nearestOwn, newPoints.length)} of these new rows are closer in wording to their own original than to any other here.`,
    ],
    body: html`${legend(keys)}<svg class="map" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="A map of ${drawn}">
      <path class="links" d="${links.join('')}"/>${others!.map(dot)}${coloured!.map(dot)}</svg>
      <p class="aside">${isSample ? 'A sample of ' : 'All '}${drawn}, laid out by UMAP over TF-IDF without the labels. Only short distances mean anything.
      ${summary.task === 'multi-label' && 'A row with several of these labels shows the rarest.'}</p>`,
  });
}
