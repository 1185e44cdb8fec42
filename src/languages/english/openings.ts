import type { Rewording } from '../../core/language.ts';
import type { Condition } from './condition.ts';
import { type Group, parseGroup, readRuleFile } from './groups.ts';
import { applyStyle, type RowStyle } from './row-style.ts';
import { demoted, promoted } from './sentence.ts';
import { TAGS } from './tags.ts';
import type { Token } from './token.ts';

/** With this many other options a row needs no filler. */
const ENOUGH_OPTIONS = 4;
const FEWEST_WORDS = 3;

/** The row's first word, or the one after an opening `but`, if nothing but space comes before it. */
function firstWordOf(words: readonly Token[]): Token | undefined {
  const [first, second] = words;
  if (words.length < FEWEST_WORDS || first!.before.start >= 0 || first!.inHeadline) return undefined;
  return (first!.key === 'but' || first!.key === 'and') && first!.after === second ? second : first;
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
    const first = count < ENOUGH_OPTIONS && firstWordOf(words);
    if (!first) return;
    const group = groups.find(({ condition }) => conditionOf(condition)(first, first));
    const opensRow = first === words[0];
    const spelled = opensRow ? demoted(first) : first.text;
    if (!group || group.sources[0] === '-' || !spelled || (!opensRow && first.tags & TAGS.WH)) return;
    // The word is taken in only if it loses its capital, so that a negator or a name can stay untouched.
    const rest = spelled === first.text ? '' : spelled;
    const options = group.sources.map((phrase) => {
      const opening = `${applyStyle(phrase.replace(';', ','), style)} ${rest}`;
      return opensRow ? promoted(opening, first) : opening;
    });
    const { confidence } = group.section;
    found.push({ start: first.start, end: first.start + rest.length, kind: 'insert', options, confidence });
  };
}
