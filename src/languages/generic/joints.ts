/** How a language's words affect their neighbours. All texts here are folded. */
export interface Joints {
  /** An article or pronoun that is written as one word with the next, as in `l'hôtel`. */
  elided?: RegExp;
  /** Words whose form depends on how the next word begins. */
  sensitive?: RegExp;
  /** The beginnings that call for different forms. The first that matches counts. */
  onsets?: RegExp[];
  /** Words such as "very", which can grade a word but not the longer phrase that paraphrases it. */
  degree?: RegExp;
}

const JOINTS: Record<string, Joints> = {
  fr: {
    elided: /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)'/,
    sensitive:
      /'$|^(?:le|la|de|du|au|que|ne|je|me|te|se|ce|cet|si|ma|ta|sa|mon|ton|son|lorsque|puisque|beau|bel|nouveau|nouvel|vieux|vieil)$/,
    onsets: [/^[aàâeéèêiîoôuhœ]/],
    degree: /^(?:très|trop|plus|moins|assez|aussi|si|tout)$/,
  },
  it: {
    elided: /^(?:[cdl]|un|all|dall|dell|nell|sull|quell|quest|bell)'/,
    sensitive: /'$|^(?:il|lo|la|i|gli|un[oa]?|(?:a|da|de|ne|su|que|be)(?:l|llo|lla|i|gli)|ed|ad|buon|nessun|alcun)$/,
    onsets: [/^[aàeèéiouh]/, /^(?:s[^aeiou]|z|gn|ps|x)/],
    degree: /^(?:molto|troppo|più|meno|così|abbastanza|piuttosto)$/,
  },
  es: { sensitive: /^[yeou]$/, onsets: [/^h?i(?![ae])/, /^h?o/], degree: /^(?:muy|más|menos|tan|demasiado|bastante)$/ },
  pt: { degree: /^(?:muito|mais|menos|tão|bem|bastante|super)$/ },
  de: { degree: /^(?:sehr|zu|so|ziemlich|ganz|wie)$/ },
  id: { degree: /^(?:sangat|terlalu|lebih|paling|cukup|agak)$/ },
  tr: { degree: /^(?:çok|daha|en|oldukça|gayet|pek)$/ },
  ru: {
    sensitive: /^(?:об?|со?|во?|ко?)$/,
    onsets: [/^[аиоуэ]/, /^[вф][^аеиоуыэюя]/, /^[сзшж][^аеиоуыэюя]/],
    degree: /^(?:очень|слишком|более|менее|так|довольно)$/,
  },
};

export function jointsOf(code: string): Joints {
  return JOINTS[code] ?? {};
}

/** Whether an option can follow the word `before` as the phrase did: `l'hôtel`, but never `l'logement`. */
export function fitsAfter(joints: Joints, before: string, phrase: string, option: string): boolean {
  const { sensitive, onsets = [], degree } = joints;
  if (degree?.test(before) && option.split(' ').length > phrase.split(' ').length) return false;
  const onsetOf = (text: string) => onsets.findIndex((onset) => onset.test(text));
  return !sensitive?.test(before) || onsetOf(phrase) === onsetOf(option);
}

const JAPANESE_COMPOUND = /^(?:[\u4e00-\u9fff々おご][\u4e00-\u9fff]|[\u30a1-\u30fc]{2})/;

/** Whether an offset lies inside a run of kanji or of katakana, which the segmenter cuts into its parts. */
export function splitsCompound(text: string, at: number): boolean {
  return at > 0 && text.charCodeAt(at) > 0x3000 && JAPANESE_COMPOUND.test(text.slice(at - 1, at + 1));
}
