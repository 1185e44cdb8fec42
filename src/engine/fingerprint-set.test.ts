import { expect, it } from 'vitest';
import { fingerprint } from '../core/fingerprint.ts';
import { createFingerprintSet } from './fingerprint-set.ts';

it('keeps every member as it grows', () => {
  const set = createFingerprintSet();
  const prints = Array.from({ length: 6000 }, (_, at) => fingerprint([String(at)]));
  const [members, strangers] = [prints.slice(0, 5000), prints.slice(5000)];
  expect(members.every((print) => set.add(print))).toBe(true);
  expect(members.some((print) => set.add(print) || !set.has(print))).toBe(false);
  expect(strangers.some((print) => set.has(print))).toBe(false);
});
