import { readDataLines } from '../data-file.ts';
import { parseVarieties } from './dialects.ts';
import { normalForm } from './normal-form.ts';

/** What data/ar/grammar.txt can say of a word, as bits. The file's opening comment explains each. */
export const ROLE = {
  function: 1,
  preposition: 1 << 1,
  negator: 1 << 2,
  whole: 1 << 3,
  title: 1 << 4,
  institution: 1 << 5,
  name: 1 << 6,
  place: 1 << 7,
  venue: 1 << 8,
  number: 1 << 9,
  sacred: 1 << 10,
  gradable: 1 << 11,
  intensifier: 1 << 12,
  question: 1 << 13,
  request: 1 << 14,
  personal: 1 << 15,
  time: 1 << 16,
  filler: 1 << 17,
  governing: 1 << 18,
  verb: 1 << 19,
  deed: 1 << 20,
  site: 1 << 21,
  agent: 1 << 22,
  woman: 1 << 23,
  li: 1 << 24,
  bi: 1 << 25,
  fi: 1 << 26,
  plural: 1 << 27,
  /** A word's spelling shows this one, and `edge` stands where there is no word. */
  definite: 1 << 28,
  edge: 1 << 29,
} as const;

export interface Grammar {
  roles: Map<string, number>;
  /** The dialects that a word gives away. */
  markers: Map<string, number>;
  /** Fixed pairs of words: the second words that go with each first one. */
  pairs: Map<string, Set<string>>;
  /** The word for what a name is, as it is spelled. */
  kinds: Map<string, string>;
  /** A country's name and its adjective, each under the other's normal form. */
  countries: Map<string, string>;
}

function* readLists(file: string): Generator<[head: string, words: string[]]> {
  for (const line of readDataLines(`ar/${file}`)) {
    const [head, words] = line.split(': ') as [string, string];
    yield [head, normalForm(words).split(' ')];
  }
}

function readBits(file: string, parse: (head: string) => number): Map<string, number> {
  const bits = new Map<string, number>();
  for (const [head, words] of readLists(file)) {
    const value = parse(head);
    for (const word of words) bits.set(word, (bits.get(word) ?? 0) | value);
  }
  return bits;
}

export function readGrammar(): Grammar {
  return {
    roles: readBits('grammar.txt', (head) => ROLE[head as keyof typeof ROLE]),
    markers: readBits('dialect-markers.txt', (head) => parseVarieties(head.split(' '))),
    pairs: new Map([...readLists('fixed-pairs.txt')].map(([first, seconds]) => [normalForm(first), new Set(seconds)])),
    kinds: new Map([...readLists('kinds.txt')].flatMap(([kind, names]) => names.map((name) => [name, kind]))),
    countries: new Map(
      readDataLines('ar/countries.txt').flatMap((line) => {
        const [country, adjective] = line.split(': ') as [string, string];
        return [
          [normalForm(country), adjective],
          [normalForm(adjective), country],
        ];
      }),
    ),
  };
}
