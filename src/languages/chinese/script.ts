import simplifiedPairs from 'opencc-js/dict/STCharacters';
import traditionalPairs from 'opencc-js/dict/TSCharacters';
import { toTraditional } from './to-traditional.ts';

/** `common` is a text that is spelled alike in both scripts, and so does not tell which its writer uses. */
export type Script = 'simplified' | 'traditional' | 'common';

/** OpenCC converts these, but each is also in everyday use in the other script. */
const IN_BOTH_SCRIPTS = '后里干台云余几吃群床峰秘才着杰游采范征准丑斗划托佣占咸郁伙栗凶岳朴涂灶痴唇皂粽于乾藉瞭徵';
/** Regional spellings that OpenCC's character table leaves alone. */
const REGIONAL_PAIRS = '裡 里|為 为|眾 众|啟 启|汙 污|妳 你|牠 它';
const SAME_IN_BOTH = '吃群床峰秘才灶痴唇皂粽台';
const ASPECT_PARTICLE = /(?<![显名原巨土卓编])著(?![名作称者述])/g;

const leaning = new Int8Array(0x10000);
const simplifiedForm = new Uint16Array(0x10000);
const changesInTraditional = new Uint8Array(0x10000);

/** Skips the few pairs outside the basic plane, so that conversion never moves an offset. */
function eachPair(pairs: string, visit: (from: number, to: number) => void): void {
  for (let at = 0, end = 0; at < pairs.length; at = end + 1) {
    end = pairs.indexOf('|', at);
    if (end < 0) end = pairs.length;
    if (end - at === 3 && pairs[at] !== pairs[at + 2]) visit(pairs.charCodeAt(at), pairs.charCodeAt(at + 2));
  }
}

let tablesFilled = false;

function fillTables(): void {
  tablesFilled = true;
  eachPair(simplifiedPairs, (from) => {
    leaning[from] = -1;
    changesInTraditional[from] = 1;
  });
  eachPair(`${traditionalPairs}|${REGIONAL_PAIRS}`, (from, to) => {
    leaning[from] = 1;
    simplifiedForm[from] = to;
  });
  for (const character of IN_BOTH_SCRIPTS) leaning[character.charCodeAt(0)] = 0;
  for (const character of SAME_IN_BOTH) changesInTraditional[character.charCodeAt(0)] = 0;
  for (const character of '着里') changesInTraditional[character.charCodeAt(0)] = 1;
}

/** The script that most of a text's telling characters belong to. */
export function scriptOf(text: string): Script {
  if (!tablesFilled) fillTables();
  let balance = 0;
  let telling = 0;
  for (let i = 0; i < text.length; i++) {
    const lean = leaning[text.charCodeAt(i)]!;
    balance += lean;
    telling |= lean;
  }
  if (telling === 0) return 'common';
  return balance > 0 ? 'traditional' : 'simplified';
}

/** Simplifies character by character, so that every offset stays valid. */
export function simplify(text: string): string {
  if (!tablesFilled) fillTables();
  let simplified = '';
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    simplified += String.fromCharCode(simplifiedForm[code] || code);
  }
  return simplified.replace(ASPECT_PARTICLE, '着');
}

/** The form under which a word is looked up. */
export function lookupForm(word: string): string {
  return scriptOf(word) === 'traditional' ? simplify(word) : word;
}

/** Spells simplified words in a script. For `common`, words that would give the row a script are left out. */
export function spellIn(script: Script, words: readonly string[]): readonly string[] {
  if (script === 'simplified') return words;
  if (!tablesFilled) fillTables();
  if (script === 'common') return words.filter((word) => ![...word].some((c) => changesInTraditional[c.charCodeAt(0)]));
  return words.map(toTraditional);
}
