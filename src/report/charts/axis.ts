import { short } from '../numbers.ts';

export interface Tick {
  value: number;
  text: string;
  /** A second, fainter line. */
  detail?: string;
}

export interface Axis {
  title: string;
  ticks: Tick[];
  /** From 0 at the low end to 100 at the high. */
  place(value: number): number;
}

const placeIn = (low: number, high: number) => (value: number) => (100 * (value - low)) / (high - low);

/** Covers the values and ends on round numbers. */
export function linearAxis(title: string, values: readonly number[], text = short): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 4) / 5;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((factor) => factor * magnitude >= rough)! * magnitude;
  const first = Math.floor(least / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(most / step - 1e-9));
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step || 0);
  return {
    title,
    ticks: ticks.map((value) => ({ value, text: text(value) })),
    place: placeIn(first * step, last * step),
  };
}

/** Always shows zero, with room on both sides of it. */
export function gainAxis(title: string, values: readonly number[]): Axis {
  const margin = Math.max(...values.map(Math.abs), 0.5) / 3;
  return linearAxis(title, [...values, -margin, margin], (value) => `${value > 0 ? '+' : ''}${short(value)}`);
}

/** Each doubling takes the same room. The ticks are in ascending order. */
export function doublingAxis(title: string, ticks: Tick[]): Axis {
  const [low, high] = [Math.log2(ticks[0]!.value), Math.log2(ticks.at(-1)!.value)];
  const margin = (high - low || 1) / 7;
  const place = placeIn(low - margin, high + margin);
  return { title, ticks, place: (value) => place(Math.log2(value)) };
}

/** Equal room for each tick. Their values are 0, 1, 2 and so on. */
export function stepAxis(title: string, ticks: Omit<Tick, 'value'>[]): Axis {
  return { title, ticks: ticks.map((tick, value) => ({ ...tick, value })), place: placeIn(-0.5, ticks.length - 0.5) };
}
