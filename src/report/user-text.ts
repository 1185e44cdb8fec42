import { dominantScript } from '../languages/dominant-script.ts';
import { languageOfScript } from '../languages/language-of-script.ts';
import { type Content, html, joined, type Markup } from './markup.ts';

const SHORT_NAME = 12;
const LONGEST_NAME = 80;
const WORDS = new Intl.Segmenter('und', { granularity: 'word' });

/** The start of a text, cut between words if it has any. */
export function opening(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = WORDS.segment(text.slice(0, length + 20)).containing(length)!.index;
  return `${cut > length / 2 ? text.slice(0, cut).trimEnd() : text.slice(0, length).replace(/\p{Cs}$/u, '')} …`;
}

export function ending(text: string, length: number): string {
  if (text.length <= length) return text;
  const tail = text.slice(-length - 20);
  const { index, segment } = WORDS.segment(tail).containing(tail.length - length - 1)!;
  const rest = tail.slice(index + segment.length);
  return `… ${rest.length > length / 2 ? rest.trimStart() : tail.slice(-length).replace(/^\p{Cs}/u, '')}`;
}

/**
 * `lang` picks the right fonts and voice. `dir="auto"` goes by the first letter, which misleads in an Arabic text that
 * opens with a mention or a brand, so such a text is told its direction.
 */
export function writingOf(text: string, spoken: readonly string[] = []): Markup {
  const script = dominantScript(text) ?? 'other';
  const code = languageOfScript(script, spoken);
  const misleads = (script === 'arabic' || script === 'hebrew') && /^\P{L}*\p{sc=Latin}/u.test(text);
  return html`dir="${misleads ? 'rtl' : 'auto'}" lang="${code}"`;
}

/** A label or another name of the user's, which cannot reorder the words around it. */
export function named(name: string): Markup {
  // A long name such as card_not_working may wrap after an underscore.
  const parts = name.length > SHORT_NAME ? opening(name, LONGEST_NAME).split(/(?<=_)/) : [name];
  const isLatin = (dominantScript(name) ?? 'latin') === 'latin';
  return html`<bdi${!isLatin && html` ${writingOf(name)}`}>${joined(parts, html`<wbr>`)}</bdi>`;
}

/** A sentence that quotes labels. Left alone, a list of Arabic ones would run backwards. */
export const isolateQuotes = (sentence: string): Content =>
  sentence.split(/("[^"]*")/).map((part, at) => (at % 2 ? html`<bdi>${part}</bdi>` : part));

export function labelTags(labels: readonly string[]): Content {
  const tags = labels.map((label) => html`<span class="tag">${named(label)}</span>`);
  return tags.length > 0 ? joined(tags, ' ') : html`<span class="tag none">no label</span>`;
}

export function quotedRow(text: string, spoken: readonly string[]): Markup {
  return html`<p class="text" ${writingOf(text, spoken)}>${opening(text, 260)}</p>`;
}
