import type { Slip } from '../core/language.ts';
import { readDataLines } from './data-file.ts';
import { matchCase } from './match-case.ts';

const FILES: Record<Slip, string> = {
  keyboard: 'keyboard.txt',
  homophone: 'homophones.txt',
  'look-alike': 'look-alikes.txt',
};

/** A line is `a b c`, any of which may be typed for another, or `a > b c`, where only `a` is mistyped. */
function readConfusions(file: string): Map<string, string[]> {
  const confusions = new Map<string, string[]>();
  for (const line of readDataLines(file)) {
    const [meant, typed] = line.split(' > ').map((side) => side.split(' ')) as [string[], string[]?];
    for (const unit of meant) {
      const others = (typed ?? meant).filter((other) => other !== unit);
      confusions.set(unit, [...(confusions.get(unit) ?? []), ...others]);
    }
  }
  return confusions;
}

/** Mistypes whole words or single characters by the slip files in one folder of `data`, read on first use. */
export function createSlips(folder: string): (word: string, slip: Slip) => string[] {
  const tables: Partial<Record<Slip, Map<string, string[]>>> = {};
  return (word, slip) => {
    tables[slip] ??= readConfusions(`${folder}/${FILES[slip]}`);
    const table = tables[slip];
    const replacing = (unit: string) => (table.get(unit.toLowerCase()) ?? []).map((typed) => matchCase(typed, unit));
    const whole = replacing(word);
    if (whole.length > 0) return whole;
    const characters = [...word];
    return characters.flatMap((character, at) =>
      replacing(character).map((typed) => characters.with(at, typed).join('')),
    );
  };
}
