import type { Rewording } from '../../core/language.ts';
import type { Condition } from './condition.ts';
import { type Group, parseGroup, readRuleFile } from './groups.ts';
import { applyStyle, type RowStyle } from './row-style.ts';
import { demoted, promoted } from './sentence.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

/** With this many other options a row needs no filler. */
const ENOUGH_OPTIONS = 6;
const FEWEST_WORDS = 3;
const LONG_ROW = 10;

/** The first word of the row's first sentence, past any handles, unless a mark or a headline opens it. */
function firstWordOf(words: readonly Token[]): Token | undefined {
  const first = words.find(({ tags }) => !(tags & TAGS.STOP));
  if (!first || words.length < FEWEST_WORDS || !(first.before.tags & TAGS.STOP) || first.inHeadline) return undefined;
  return first.before.key === '.' || first.before.key === '\n' ? undefined : first;
}

/** Offers a neutral opening such as `In fact,` to a row that has too few other rewordings. */
export function createOpenings(
  conditionOf: (source: string) => Condition,
): (words: readonly Token[], style: RowStyle, found: Rewording[]) => void {
  const groups: Group[] = [];
  readRuleFile('openings', (line, section) => groups.push(parseGroup(line, section)));
  return (words, style, found) => {
    let count = 0;
    for (const { kind, options } of found) if (kind !== 'insert') count += options.length;
    const opener = count < ENOUGH_OPTIONS && firstWordOf(words);
    if (!opener) return;
    const opensRow = opener.key !== 'but' && opener.key !== 'and';
    const first = opensRow ? opener : opener.after;
    if (first.tags & TAGS.BREAK) return;
    const group = groups.find(({ condition }) => conditionOf(condition)(first, first));
    const spelled = opensRow ? demoted(first) : first.text;
    if (!group || group.sources[0] === '-' || !spelled || (!opensRow && first.tags & TAGS.WH)) return;
    // The word is taken in only if it loses its capital, so that a negator or a name can stay untouched.
    const rest = spelled === first.text ? '' : spelled;
    // A second opening reads badly in a news report, and on its own it would swamp a short row.
    const takesSecond =
      style.register !== 'formal' && (count > 0 || (style.register === 'neutral' && words.length >= LONG_ROW));
    const options = group.sources.slice(0, takesSecond ? 2 : 1).map((phrase) => {
      const opening = `${applyStyle(phrase.replace(';', ','), style)} ${rest}`;
      return opensRow ? promoted(opening, first) : opening;
    });
    const { confidence } = group.section;
    found.push({ start: first.start, end: first.start + rest.length, kind: 'insert', options, confidence });
  };
}
