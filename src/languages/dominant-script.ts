/** Each script's ISO 15924 codes, its usual language, and the blocks of its letters. */
export const SCRIPTS = {
  latin: { codes: ['Latn'], language: 'en', blocks: ['AZ', 'az', 'ÀÖ', 'Øö', 'ø\u024f', '\u1e00\u1eff'] },
  han: {
    codes: ['Hans', 'Hant', 'Hani', 'Jpan'],
    language: 'zh',
    // The last block is the leading surrogates of the ideographic planes.
    blocks: ['\u3400\u4dbf', '\u4e00\u9fff', '\uf900\ufaff', '\ud840\ud8bf'],
  },
  kana: { codes: ['Jpan'], language: 'ja', blocks: ['\u3041\u3096', '\u30a1\u30fa', '\uff66\uff9d'] },
  arabic: {
    codes: ['Arab', 'Aran'],
    language: 'ar',
    blocks: ['\u0620\u063f', '\u0641\u064a', '\u066e\u06d3', '\u0750\u077f', '\ufb50\ufd3d', '\ufe80\ufefc'],
  },
  cyrillic: { codes: ['Cyrl'], language: 'ru', blocks: ['\u0400\u052f'] },
  greek: { codes: ['Grek'], language: 'el', blocks: ['\u0386\u03ff', '\u1f00\u1fff'] },
  armenian: { codes: ['Armn'], language: 'hy', blocks: ['\u0531\u0587'] },
  hebrew: { codes: ['Hebr'], language: 'he', blocks: ['\u05d0\u05f2'] },
  devanagari: { codes: ['Deva'], language: 'hi', blocks: ['\u0900\u0963'] },
  bengali: { codes: ['Beng'], language: 'bn', blocks: ['\u0980\u09e3'] },
  gurmukhi: { codes: ['Guru'], language: 'pa', blocks: ['\u0a00\u0a5e'] },
  gujarati: { codes: ['Gujr'], language: 'gu', blocks: ['\u0a80\u0ae3'] },
  odia: { codes: ['Orya'], language: 'or', blocks: ['\u0b00\u0b63'] },
  tamil: { codes: ['Taml'], language: 'ta', blocks: ['\u0b80\u0bd7'] },
  telugu: { codes: ['Telu'], language: 'te', blocks: ['\u0c00\u0c63'] },
  kannada: { codes: ['Knda'], language: 'kn', blocks: ['\u0c80\u0ce3'] },
  malayalam: { codes: ['Mlym'], language: 'ml', blocks: ['\u0d00\u0d63'] },
  sinhala: { codes: ['Sinh'], language: 'si', blocks: ['\u0d80\u0ddf'] },
  thai: { codes: ['Thai'], language: 'th', blocks: ['\u0e01\u0e3a', '\u0e40\u0e4e'] },
  lao: { codes: ['Laoo'], language: 'lo', blocks: ['\u0e80\u0ecd'] },
  tibetan: { codes: ['Tibt'], language: 'bo', blocks: ['\u0f40\u0fbc'] },
  myanmar: { codes: ['Mymr'], language: 'my', blocks: ['\u1000\u103f'] },
  georgian: { codes: ['Geor'], language: 'ka', blocks: ['\u10a0\u10ff'] },
  ethiopic: { codes: ['Ethi'], language: 'am', blocks: ['\u1200\u135a'] },
  khmer: { codes: ['Khmr'], language: 'km', blocks: ['\u1780\u17d3'] },
  hangul: { codes: ['Kore', 'Hang'], language: 'ko', blocks: ['\u1100\u11ff', '\u3131\u318e', '\uac00\ud7a3'] },
  // Syriac, Thaana and N'Ko; Cherokee and Canadian syllabics; Mongolian; Ol Chiki; Tifinagh; Yi and Vai.
  other: {
    codes: [],
    language: 'und',
    blocks: ['\u0710\u07ea', '\u13a0\u167f', '\u1820\u18aa', '\u1c5a\u1c7d', '\u2d30\u2d67', '\ua000\ua60c'],
  },
} satisfies Record<string, { codes: string[]; language: string; blocks: string[] }>;

export type Script = keyof typeof SCRIPTS;

const NAMES = [undefined, ...(Object.keys(SCRIPTS) as Script[])];
const [LATIN, HAN, KANA, HANGUL] = [1, 2, 3, NAMES.indexOf('hangul')];

/** The index in NAMES of each code unit's script. */
const SCRIPT_OF = new Uint8Array(0x10000);
Object.values(SCRIPTS).forEach(({ blocks }, at) => {
  for (const block of blocks) SCRIPT_OF.fill(at + 1, block.charCodeAt(0), block.charCodeAt(1) + 1);
});

// Evidence is counted in tenths of a Latin word. Other scripts borrow Latin words far more than the reverse.
const LATIN_WORD = 10;
const LATIN_NAME = 4;
const SYLLABLE = 8;
const LETTER = 4;
const OPENING = 14;
/** A lead that the rest of a row is not read to overturn. */
const DECISIVE = 150;

const BEYOND_LATIN = /[\u0370-\u1dff\u1f00-\u1fff\u2d30-\ud7ff\ud840-\ud8bf\uf900-\ufdff\ufe70-\uffdc]/;
const LATIN_WORD_START = /(?:^|\s)(?!https?:|www\.)[A-Za-z]/;
const ONLY_CHINESE = /[这這们們么麼吗嗎呢吧很你语说请谁为译]/;
const evidence = new Int32Array(NAMES.length);

/** The end of the run of printable ASCII and Latin letters that begins at `start`. */
function endOfLatinRun(text: string, start: number): number {
  let end = start;
  for (; end < text.length; end++) {
    const unit = text.charCodeAt(end);
    if (unit <= 0x20 || (unit > 0x7e && SCRIPT_OF[unit] !== LATIN)) break;
  }
  return end;
}

/** Addresses, mentions and codes say nothing of a row's language, and names say little. */
function weighLatinRun(text: string, start: number, end: number): number {
  if (text[start - 1] === '@' || text.startsWith('www.', start)) return 0;
  let weight = LATIN_WORD;
  for (let i = start; i < end; i++) {
    const unit = text.charCodeAt(i);
    if (unit === 0x40 || (unit === 0x3a && text[i + 1] === '/')) return 0;
    if (unit >= 0x30 && unit <= 0x39) weight = 1;
    else if (unit >= 0x41 && unit <= 0x5a && end > start + 1) weight = Math.min(weight, LATIN_NAME);
  }
  return weight;
}

/** The script that a text is written in, if it has any words. Japanese, which mixes two, is `kana`. */
export function dominantScript(text: string): Script | undefined {
  if (!BEYOND_LATIN.test(text) && LATIN_WORD_START.test(text)) return 'latin';
  for (let i = 0; i < evidence.length; i++) evidence[i] = 0;
  let best = 0;
  let kana = 0;
  for (let i = 0; i < text.length && evidence[best]! - evidence[LATIN]! < DECISIVE; i++) {
    let script = SCRIPT_OF[text.charCodeAt(i)]!;
    if (script === 0) continue;
    if (script === LATIN) {
      const end = endOfLatinRun(text, i);
      evidence[LATIN]! += weighLatinRun(text, i, end);
      i = end - 1;
      continue;
    }
    if (script === KANA) {
      kana++;
      script = HAN;
    }
    const opens = i === 1 && script === best;
    evidence[script]! += (script === HAN || script === HANGUL ? SYLLABLE : LETTER) + (opens ? OPENING : 0);
    if (evidence[script]! > evidence[best]!) best = script;
  }
  if (evidence[LATIN]! > evidence[best]!) return 'latin';
  // Chinese borrows the odd の, and asks about Japanese words.
  const japanese = best === HAN && (kana > 1 || kana * SYLLABLE === evidence[HAN]) && !ONLY_CHINESE.test(text);
  return japanese ? 'kana' : NAMES[best];
}
