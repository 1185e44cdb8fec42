import type { Arm, ByArm } from '../core/evaluation.ts';

export function mapArms<T, U>(arms: ByArm<T>, change: (value: T, arm: Arm) => U): ByArm<U> {
  return {
    originals: change(arms.originals, 'originals'),
    copies: change(arms.copies, 'copies'),
    augmented: change(arms.augmented, 'augmented'),
  };
}
