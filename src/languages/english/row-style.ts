import { toBritish } from './spelling.ts';
import type { Token } from './token.ts';

export type Register = 'neutral' | 'formal' | 'casual';

const PERSONAL = new Set(['i', "i'm", 'im', "i've", 'my', 'me', 'you', 'your', 'u', 'please', 'lol']);
const REPORTING = new Set(['said', 'says', 'percent', 'pct', 'inc', 'corp', 'police', 'officials', 'government']);

/** The register that a word gives to its row. */
export const registerShownBy = (key: string): Register | undefined =>
  PERSONAL.has(key) ? 'casual' : REPORTING.has(key) ? 'formal' : undefined;

/** How a row is typed, which new words must follow. */
export interface RowStyle {
  british: boolean;
  /** Talk between people is casual, and a news report formal. */
  register: Register;
  lowerCaseI: boolean;
  /** Marks stand apart from words. */
  spaced: boolean;
  /** How `'s` joins its word. Unknown in a spaced row with no example, since tokenisers differ. */
  apostrophe: string | undefined;
}

export function readRowStyle(text: string, words: readonly Token[]): RowStyle {
  let british = false;
  let hasCapitals = false;
  let hasSmallI = false;
  let register: Register = 'neutral';
  for (const word of words) {
    if (register !== 'casual') register = word.lexeme.register ?? register;
    british ||= word.lexeme.british;
    hasCapitals ||= word.lexeme.casing !== 'lower';
    hasSmallI ||= word.text === 'i';
  }
  const spaced = / [,.?!](?: |$)/.test(text);
  const example = /[a-z]( ?['’])(?:s|re|ve|ll|d|m)\b|[a-z]( ?)n(['’])t/i.exec(text);
  const apostrophe = example ? (example[1] ?? example[2]! + example[3]) : spaced ? undefined : "'";
  return { british, register, lowerCaseI: hasSmallI || !hasCapitals, spaced, apostrophe };
}

/** A phrase of the data files as the row would type it, or nothing if that is unknown. */
export function applyStyle(phrase: string, style: RowStyle): string | undefined {
  let styled = style.british ? toBritish(phrase) : phrase;
  if (!style.lowerCaseI && /\bi\b/.test(styled)) styled = styled.replace(/\bi\b/g, 'I');
  if (style.spaced && styled.includes(',')) styled = styled.replaceAll(',', ' ,');
  if (style.apostrophe === "'" || !styled.includes("'")) return styled;
  return style.apostrophe && styled.replaceAll("'", style.apostrophe);
}
