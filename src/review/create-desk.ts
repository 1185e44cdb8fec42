import { basename, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { assessSample } from './assess-sample.ts';
import { createQueues, type Teacher } from './create-queues.ts';
import { makeVerdict } from './make-verdict.ts';
import type { Review } from './open-review.ts';
import { checkRule, previewRule } from './preview-rule.ts';
import { type Calls, type Move, QUEUES, type Query, type Trial, type TrialResult, type Workbench } from './protocol.ts';
import { rowKey, runKey } from './row-key.ts';
import { traceFamily } from './trace-family.ts';
import { briefRow, viewCard } from './view-row.ts';

export type Desk = { [Name in keyof Calls]: (request: Calls[Name][0]) => Calls[Name][1] | Promise<Calls[Name][1]> };

/** What needs learners and recipes, which the library wires in. */
export interface DeskServices {
  sampleSize: number;
  teacher: Teacher;
  workbench(review: Review): Promise<Workbench & { run(trial: Trial): Promise<TrialResult> }>;
}

const NEARBY = { before: 2, count: 6 };

function checkPlace(value: number, limit: number): number {
  if (Number.isInteger(value) && value >= 0 && value < limit) return value;
  throw new InputError('There is no such row.');
}

/** Answers the page's calls about one run. */
export function createDesk(review: Review, services: DeskServices): Desk {
  const { index, judged } = review;
  const queues = createQueues(review, services.teacher);
  const standing = assessSample(review, queues.sample);
  const drawable = () => [...queues.sample().values()].reduce((sum, { length }) => sum + length, 0);
  let opened: ReturnType<DeskServices['workbench']> | undefined;
  const workbench = () => {
    opened ??= services.workbench(review);
    return opened;
  };

  function queueOf(query: Query): Promise<Int32Array> {
    if (!QUEUES.includes(query?.queue) || !(query.size >= 1)) throw new InputError('There is no such queue.');
    return queues.rows(query);
  }

  /** The end of the queue stands for "nothing is left". Rows that were skipped come round again before that. */
  function placeOf(rows: Int32Array, move: Move): number {
    if ('place' in move) return Math.min(checkPlace(move.place, Infinity), Math.max(0, rows.length - 1));
    checkPlace(move.from, Infinity);
    for (let step = 0; step < rows.length; step++) {
      const place = (move.from + step) % rows.length;
      if (!judged.has(rows[place]!)) return place;
    }
    return rows.length;
  }

  async function view({ query, move }: Calls['view'][0]): Promise<Calls['view'][1]> {
    const rows = await queueOf(query);
    const place = placeOf(rows, move);
    const at = 'row' in move ? checkPlace(move.row, index.size) : rows[place];
    const first = Math.max(0, Math.min(place - NEARBY.before, rows.length - NEARBY.count));
    const hasVerdict = new Uint8Array(index.size);
    for (const row of judged.keys()) hasVerdict[row] = 1;
    let done = 0;
    for (let next = 0; next < rows.length; next++) done += hasVerdict[rows[next]!]!;
    return {
      run: runKey(index),
      card: at === undefined ? undefined : { ...viewCard(review, at), doubt: queues.doubtOf(at) },
      place,
      total: rows.length,
      judged: done,
      nearby: Array.from(rows.subarray(first, first + NEARBY.count), (row, offset) => ({
        ...briefRow(review, row),
        place: first + offset,
      })),
      canGrow: query.size < drawable(),
      standing: standing(),
    };
  }

  return {
    info() {
      const { input, recipe, task, languages, originals, classes, rejected } = index.manifest.summary;
      return {
        run: runKey(index),
        folder: basename(resolve(review.folder)),
        input: basename(input),
        recipe,
        task,
        languages: Object.keys(languages),
        originals,
        classes: classes.map(({ label }) => label),
        reasons: Object.keys(rejected),
        stages: index.recipe.stages,
        sizes: {
          sample: services.sampleSize,
          rejected: queues.size('rejected'),
          all: index.size,
        },
      };
    },
    view,
    async judge({ query, move, verdict: { at, key, verdict, ...correction } }) {
      if (rowKey(index, checkPlace(at, index.size)).key !== key) {
        throw new InputError('The run was made again, and this row has changed. Reload the page.');
      }
      // A class or a phrase picks out rows that do not speak for their stage.
      const isRandom = query?.queue === 'sample' && !query.label && !query.search?.trim();
      const rows = await queueOf(query);
      const sample = isRandom && 'from' in move && rows[move.from - 1] === at ? true : undefined;
      const [entry] = review.record([{ ...makeVerdict(review, at, verdict, correction), sample }]);
      return { ...(await view({ query, move })), entry: entry! };
    },
    undo({ entry, ...wanted }) {
      review.record([{ type: 'undo', of: String(entry) }]);
      return view(wanted);
    },
    family: ({ at }) => traceFamily(review, checkPlace(at, index.size)),
    preview: ({ rule }) => previewRule(review, rule),
    async apply({ rule, ...wanted }) {
      const [entry] = review.record([{ type: 'rule', run: runKey(index), ...checkRule(review, rule) }]);
      return { ...(await view(wanted)), entry: entry! };
    },
    async workbench() {
      const { methods, guards } = await workbench();
      return { methods, guards };
    },
    try: async (trial) => (await workbench()).run(trial),
    async sheet({ rows }) {
      const { writeSheet } = await import('./write-sheet.ts');
      return { workbook: Buffer.from(writeSheet(review, queues.sample(), rows).workbook).toString('base64') };
    },
    async import({ name, workbook }) {
      const { importSheet } = await import('./import-sheet.ts');
      return importSheet(review, Buffer.from(workbook, 'base64'), String(name));
    },
  };
}
