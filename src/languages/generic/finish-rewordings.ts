import type { Range } from '../../core/example.ts';
import type { Rewording } from '../../core/language.ts';
import { UNSPACED } from './find-words.ts';
import { fitsAfter } from './joints.ts';
import type { Knowledge } from './knowledge.ts';
import type { Row } from './row.ts';

const CONFIDENCE = { user: 1, replace: 0.85, insert: 0.5, delete: 0.6 };

/** Whether `longer` is `shorter` with words put before it or after it. */
function extendsPhrase(longer: string, shorter: string): boolean {
  if (UNSPACED.test(shorter)) return longer.startsWith(shorter) || longer.endsWith(shorter);
  return longer.startsWith(`${shorter} `) || longer.endsWith(` ${shorter}`) || longer.startsWith(`${shorter},`);
}

/** Leaves out the words at either end that every option repeats, since they are only the context. */
function tighten(text: string, rewording: Rewording): Rewording {
  const original = text.slice(rewording.start, rewording.end);
  if (!original.includes(' ')) return rewording;
  const parts = [original, ...rewording.options].map((phrase) => phrase.split(' '));
  const shared = (at: number) => parts.every((part) => part.length > 1 && part.at(at) === parts[0]!.at(at));
  let { start } = rewording;
  while (shared(0)) start += parts.map((part) => part.shift()!)[0]!.length + 1;
  while (shared(-1)) for (const part of parts) part.pop();
  const [kept, ...options] = parts.map((part) => part.join(' '));
  return { ...rewording, start, end: start + kept!.length, options };
}

/** Cases the options that can follow the word `before`, and sorts them by kind. */
export function finishRewordings(
  row: Row,
  range: Range,
  before: string,
  options: string[],
  byUser: boolean,
  knowledge: Knowledge,
) {
  const { spelling, joints } = knowledge;
  const original = row.text.slice(range.start, range.end);
  const key = row.folded.slice(range.start, range.end);
  const curly = /’/.test(row.text.slice(Math.max(0, range.start - 200), range.end + 200));
  const byKind = new Map<'replace' | 'insert' | 'delete', string[]>();
  for (const option of new Set(options)) {
    const folded = spelling.fold(option);
    if (folded === key || !fitsAfter(joints, before, key, folded)) continue;
    const kind = extendsPhrase(folded, key) ? 'insert' : extendsPhrase(key, folded) ? 'delete' : 'replace';
    const cased = spelling.matchCase(curly ? option.replaceAll("'", '’') : option, original);
    byKind.set(kind, [...(byKind.get(kind) ?? []), cased]);
  }
  return [...byKind].map(([kind, options]) =>
    tighten(row.text, { ...range, kind, options, confidence: CONFIDENCE[byUser ? 'user' : kind] }),
  );
}
