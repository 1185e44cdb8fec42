import type { Interval } from '../core/evaluation.ts';

function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  const { format } = new Intl.NumberFormat('en', options);
  return (value) => format(value).replace('-', '−');
}

const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const whole = formatter(decimals(0));
export const points = formatter(decimals(1));
export const nats = formatter(decimals(3));
export const short = formatter({ maximumSignificantDigits: 4 });
/** For what is read from a curve, which supports no more digits. */
export const roughly = formatter({ maximumSignificantDigits: 2 });

const coarse = formatter({ ...decimals(1), signDisplay: 'exceptZero' });
const fine = formatter({ ...decimals(2), signDisplay: 'exceptZero' });

/** A change that is small but real must not be shown as none. */
export const change = (value: number) =>
  Math.abs(value) >= 0.005 && Math.abs(value) < 0.05 ? fine(value) : coarse(value);
export const range = ([low, high]: Interval) => `${change(low)} to ${change(high)}`;
export const amount = (count: number, noun: string) => `${whole(count)} ${noun}${Math.round(count) === 1 ? '' : 's'}`;

/** Rounding never turns some into none, or most into all. */
export function percent(part: number, total: number): string {
  const rounded = Math.round((100 * part) / (total || 1));
  if (rounded === 0 && part > 0) return '<1%';
  return rounded === 100 && part < total ? '>99%' : `${rounded}%`;
}
