import { readDataLines } from './data-file.ts';
import { SCRIPTS, type Script } from './dominant-script.ts';

const ROW_LENGTH = 120;
const NOT_WORDS = /(?:https?:\/\/|www\.|[@#])\S*/g;
const BETWEEN_WORDS = /[\0-&(-@[-`{-\xbf\u060c-\u061f\u06d4\u0964\u0965\u2010-\u2018\u201a-\u206f]+/;
const LETTER_VOTE = 0.25;
/** The share of a sample's words that must mark one language, and its lead over the next, to settle the matter. */
const CLEAR_SHARE = 0.1;
const CLEAR_LEAD = 1.4;
/** Fewer words than this say too little to overrule a script's usual language by their spelling. */
const FEW_WORDS = 4;
const MANY_WORDS = 40;

/** Votes by the commonest words and the telling letters of each language of a script, highest first. */
function voteByMarkers(words: readonly string[], script: Script): [code: string, votes: number][] {
  const counts = new Map<string, number>();
  for (const word of words) {
    // Persian and Arabic keyboards have their own yeh and kaf, and each is used for the other language.
    const key = script === 'arabic' ? word.replaceAll('ی', 'ي').replaceAll('ک', 'ك') : word;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const text = ` ${words.join(' ')} `;
  const votesFor = (marker: string) =>
    marker.startsWith('*')
      ? (text.split(marker.slice(1).replace('_', ' ')).length - 1) * LETTER_VOTE
      : (counts.get(marker) ?? 0);
  return readDataLines('generic/markers.txt')
    .filter((line) => line.startsWith(`${script} `))
    .map((line): [string, number] => {
      const [, code, ...markers] = line.split(' ');
      return [code!, markers.reduce((sum, marker) => sum + votesFor(marker), 0)];
    })
    .sort((a, b) => b[1] - a[1]);
}

/** By character n-grams, which need no function words, but take a quarter of a second to load. */
async function identifyBySpelling(words: readonly string[], usual: string): Promise<string> {
  const { eld } = await import('eld/extrasmall');
  const totals = new Map<string, number>();
  let reliable = 0;
  // It reads only the first 350 bytes of a text.
  for (let at = 0; at < words.length; at += MANY_WORDS) {
    const result = eld.detect(words.slice(at, at + MANY_WORDS).join(' '));
    reliable += result.isReliable() ? 1 : -1;
    for (const [code, score] of Object.entries(result.getScores())) totals.set(code, (totals.get(code) ?? 0) + score);
  }
  const [code, score] = [...totals].sort((a, b) => b[1] - a[1])[0] ?? [usual, 0];
  const many = words.length >= MANY_WORDS;
  if ((totals.get(usual) ?? 0) >= score * (many ? 0.97 : 0.8)) return usual;
  if (reliable <= 0) return many ? 'und' : usual;
  // It has one model for Malay and Indonesian.
  return code === 'ms' ? 'id' : code;
}

/** The language of some rows of one script. `stray` says that they are a small part of their data set. */
export async function identifyLanguage(rows: readonly string[], script: Script, stray: boolean): Promise<string> {
  const usual = SCRIPTS[script].language;
  if (!['latin', 'cyrillic', 'arabic', 'devanagari'].includes(script)) return usual;
  const words = rows
    .map((row) => row.slice(0, ROW_LENGTH))
    .join(' ')
    .replace(NOT_WORDS, ' ')
    .toLowerCase()
    .replaceAll('’', "'")
    .split(BETWEEN_WORDS)
    .filter(Boolean);
  const [[code, votes], [, runnerUp]] = voteByMarkers(words, script) as [[string, number], [string, number]];
  if (script === 'arabic' || script === 'devanagari') return code;
  // One word may be a name or a loan: "la" in "la la land", "die" in "die cast".
  const enough = code === usual || votes > 1;
  if (enough && votes > words.length * CLEAR_SHARE && votes >= runnerUp * CLEAR_LEAD) return code;
  return words.length < (stray ? MANY_WORDS : FEW_WORDS) ? usual : identifyBySpelling(words, usual);
}
