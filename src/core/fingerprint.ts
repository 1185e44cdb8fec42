const ARABIC_VARIANTS: Record<string, string> = { ٱ: 'ا', ى: 'ي', ة: 'ه' };
// Other scripts keep their marks, which tell words apart. Arabic vowels, hamzas and tatweel are optional spelling.
const IGNORED = /[^\p{L}\p{N}\p{M}]|\p{Variation_Selector}|[\u0610-\u061a\u064b-\u065f\u0670]|\u0640/gu;

/** A text as it is compared: lower-case letters and digits only, with width, ligatures and Arabic spelling evened out. */
export function normalForm(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(IGNORED, '')
    .replace(/[ٱىة]/g, (letter) => ARABIC_VARIANTS[letter]!);
}

const UNSEEN = 0;
const DROPPED = 1;
const SEVERAL = 2;
/** Each code unit's normal form, filled on first sight. Control codes never survive, so 0 to 2 are free as marks. */
const folded = new Uint16Array(0x10000);

function fold(unit: number): number {
  const form = normalForm(String.fromCharCode(unit));
  const isSurrogate = (unit & 0xf800) === 0xd800;
  folded[unit] = isSurrogate || form.length > 1 ? SEVERAL : form.charCodeAt(0) || DROPPED;
  return folded[unit]!;
}

let low = 0;
let high = 0;

function absorb(unit: number): void {
  low = Math.imul(low ^ unit, 0x9e3779b1);
  high = Math.imul(high ^ unit ^ (low >>> 15), 0x5bd1e995);
}

function absorbExactly(text: string): void {
  for (let at = 0; at < text.length; at++) absorb(text.charCodeAt(at));
}

function absorbNormalForm(text: string): void {
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const form = folded[unit] === UNSEEN ? fold(unit) : folded[unit]!;
    if (form > SEVERAL) absorb(form);
    else if (form === SEVERAL) {
      const character = String.fromCodePoint(text.codePointAt(at)!);
      absorbExactly(normalForm(character));
      at += character.length - 1;
    }
  }
}

function digest(texts: readonly string[], exact: boolean): number {
  low = exact ? 0x2545f491 : 0x1b873593;
  high = 0x41c6ce57;
  for (const text of texts) {
    if (exact) absorbExactly(text);
    else absorbNormalForm(text);
    absorb(0);
  }
  const first = Math.imul(low ^ (high >>> 16), 0x85ebca6b);
  const second = Math.imul(high ^ (first >>> 13), 0xc2b2ae35);
  return (second >>> 11) * 2 ** 32 + ((first ^ (second >>> 16)) >>> 0) || 1;
}

/** A positive 53-bit hash that rows share when their texts have the same normal form. */
export function fingerprint(texts: readonly string[]): number {
  return digest(texts, false);
}

/** The same for texts that are equal to the letter. */
export function exactFingerprint(texts: readonly string[]): number {
  return digest(texts, true);
}
