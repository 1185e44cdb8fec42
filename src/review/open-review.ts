import { statSync } from 'node:fs';
import { join } from 'node:path';
import { indexRun, type RunIndex } from '../store/index-run.ts';
import { FILES } from '../store/manifest.ts';
import { readSourceSettings, type SourceSettings } from '../store/source.ts';
import { type Entry, type Logged, openVerdictLog, type Rule, type VerdictEntry } from '../store/verdict-log.ts';
import { createFates, type Fates, type Judgement } from './create-fates.ts';
import { markRules } from './mark-rules.ts';
import type { Standing } from './protocol.ts';
import { locateRows, runKey } from './row-key.ts';

/** A run with its verdicts applied: the one state behind the page, the sheet and the export. */
export interface Review extends Pick<SourceSettings, 'cosmetic'> {
  folder: string;
  index: RunIndex;
  holdout: ReadonlySet<number>;
  judged: ReadonlyMap<number, Judgement>;
  fates: Omit<Fates, 'settle'>;
  rules(): (Rule & { id: string })[];
  /** 1 for each row that a rule removes. It is a new array whenever the rules change. */
  ruled(): Uint8Array;
  tally(): Pick<Standing, 'verdicts' | 'elsewhere' | 'otherRules'>;
  /** Whether another run has taken the folder's place, or its verdicts were replaced. It must then be opened anew. */
  isStale(): boolean;
  /** Takes in what other tabs and processes have recorded. */
  refresh(): void;
  /** Returns the entries' ids once they are on disk. */
  record(entries: readonly Entry[]): string[];
}

type Ordered = Logged<VerdictEntry> & { order: number };

function stampOf(folder: string): string {
  const stats = statSync(join(folder, FILES.manifest), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs}`;
}

export function openReview(folder: string): Review {
  const stamp = stampOf(folder);
  const index = indexRun(folder);
  const settings = readSourceSettings(folder);
  const log = openVerdictLog(folder);
  const run = runKey(index);
  /** By key, the entries that were not undone. The last one stands. */
  const histories = new Map<string, Ordered[]>();
  const keyOfEntry = new Map<string, string>();
  const positions = new Map<string, number[]>();
  const rules = new Map<string, Rule>();
  const otherRules = new Set<string>();
  const judged = new Map<number, Judgement>();
  const fates = createFates(index, judged);
  let ruled: Uint8Array | undefined;
  let order = 0;

  /** Returns the key of the row whose verdict changed, if any. */
  function take(entry: Logged): string | undefined {
    if (entry.type === 'verdict') {
      keyOfEntry.set(entry.id, entry.key);
      histories.set(entry.key, [...(histories.get(entry.key) ?? []), { ...entry, order: ++order }]);
      return entry.key;
    }
    if (entry.type === 'rule') {
      // A rule was chosen for the rows of one run.
      if (entry.run !== run) otherRules.add(entry.id);
      else {
        rules.set(entry.id, { stage: entry.stage, guard: entry.guard, min: entry.min });
        ruled = undefined;
      }
      return undefined;
    }
    otherRules.delete(entry.of);
    if (rules.delete(entry.of)) ruled = undefined;
    const key = keyOfEntry.get(entry.of);
    if (key)
      histories.set(
        key,
        histories.get(key)!.filter(({ id }) => id !== entry.of),
      );
    return key;
  }

  const standing = (history: readonly Ordered[]) => (history.at(-1)?.verdict === 'clear' ? undefined : history.at(-1));

  function assign(key: string, rows: readonly number[]): void {
    const history = histories.get(key)!;
    const entry = standing(history);
    const sampled = history.some((earlier) => earlier.sample && earlier.run === run);
    const first = rows.find((at) => index.kinds[index.kind[at]!]!.stage.keep);
    for (const at of rows) {
      if (entry) judged.set(at, { entry, order: entry.order, sampled, repeat: at !== first });
      else judged.delete(at);
    }
  }

  function refresh(): void {
    const entries = log.readNew();
    const changed = new Set(entries.map(take).filter((key) => key !== undefined));
    // An equal row may descend from a copy of the original, so each entry adds to the positions of its key.
    for (const [key, rows] of locateRows(
      index,
      entries.filter((entry) => entry.type === 'verdict'),
    )) {
      positions.set(
        key,
        [...new Set([...(positions.get(key) ?? []), ...rows])].sort((a, b) => a - b),
      );
    }
    const sources = new Set<number>();
    for (const key of changed) {
      assign(key, positions.get(key)!);
      for (const at of positions.get(key)!) sources.add(index.source[at]!);
    }
    if (ruled) for (const source of sources) fates.settle(ruled, index.family(source));
    else {
      ruled = markRules(index, [...rules.values()]);
      fates.settle(ruled);
    }
  }

  refresh();
  return {
    folder,
    index,
    cosmetic: settings?.cosmetic ?? [],
    holdout: new Set(settings?.holdout),
    judged,
    fates,
    rules: () => [...rules].map(([id, rule]) => ({ id, ...rule })),
    ruled: () => ruled!,
    tally() {
      const counts = { verdicts: 0, elsewhere: 0, otherRules: otherRules.size };
      for (const [key, history] of histories) {
        if (standing(history)) counts[positions.get(key)!.length > 0 ? 'verdicts' : 'elsewhere']++;
      }
      return counts;
    },
    isStale: () => log.isGone() || stampOf(folder) !== stamp,
    refresh,
    record(entries) {
      const ids = log.append(entries);
      refresh();
      return ids;
    },
  };
}
