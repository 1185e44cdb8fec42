import { InputError } from '../core/errors.ts';

const RULES = {
  n: { flag: '-n', expected: 'a whole number, 0 or more', holds: (n: number) => Number.isInteger(n) && n >= 0 },
  ratio: { flag: '--ratio', expected: 'a number, 0 or more', holds: (n: number) => Number.isFinite(n) && n >= 0 },
  alpha: { flag: '--alpha', expected: 'a number from 0 to 1', holds: (n: number) => n >= 0 && n <= 1 },
  seed: {
    flag: '--seed',
    expected: 'a whole number, 0 or more',
    holds: (n: number) => Number.isSafeInteger(n) && n >= 0,
  },
  jobs: { flag: '--jobs', expected: 'a whole number, 1 or more', holds: (n: number) => Number.isInteger(n) && n >= 1 },
};

/** `flag` stands in the message in place of the option's usual one. */
export function checkNumbers(options: { [Name in keyof typeof RULES]?: number | undefined }, flag?: string): void {
  for (const [name, rule] of Object.entries(RULES)) {
    const value = options[name as keyof typeof RULES];
    if (value === undefined || (typeof value === 'number' && rule.holds(value))) continue;
    throw new InputError(`${flag ?? rule.flag} must be ${rule.expected}, not ${value}.`);
  }
}
