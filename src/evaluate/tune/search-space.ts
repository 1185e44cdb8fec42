import type { MethodDefinition } from '../../core/method.ts';
import type { OptionSpec } from '../../core/options.ts';
import type { Candidate } from './candidate.ts';

export const RATIOS = [0.5, 1, 2, 4, 8, 16];

/** A bold method brings many new words, and needs many rows to carry them. */
const FIRST_RATIO = { bold: 8, fluent: 2, noisy: 2 };
/** Where gain is likeliest, so that a short budget is spent there. */
const TURN = { bold: 0, fluent: 1, noisy: 2 };

export interface SearchSpace {
  methods: readonly MethodDefinition[];
  /** Ascending. */
  ratios: readonly number[];
  /** Whether the classes differ enough in size for balancing to be another candidate. */
  skewed: boolean;
}

/** The candidates that differ from the leader in one respect. `rival` is the second best method. */
export type Variation = (leader: Candidate, rival: Candidate | undefined) => Candidate[];

/** Each method alone, with its defaults, in the order in which they are tried. */
export function firstCandidates({ methods, ratios }: SearchSpace): Candidate[] {
  return methods
    .toSorted((a, b) => TURN[a.style] - TURN[b.style] || Number(a.cosmetic ?? false) - Number(b.cosmetic ?? false))
    .map((definition) => {
      const options = Object.fromEntries(
        Object.entries(definition.options).map(([name, spec]) => [name, spec.default]),
      );
      const ratio = Math.min(FIRST_RATIO[definition.style], ratios.at(-1)!);
      return { methods: [{ definition, options }], ratio, balance: false };
    });
}

const searchValues = (spec: OptionSpec) => ('search' in spec ? (spec.search ?? []) : []);

/** The ways to vary a method's first candidate, in the order in which they are tried. */
export function variationsOf({ methods: [first] }: Candidate, { ratios, skewed }: SearchSpace): Variation[] {
  const { definition } = first!;
  const strengths = Object.entries(definition.options).map(
    ([name, spec]): Variation =>
      (leader) =>
        searchValues(spec).map((value) => ({
          ...leader,
          methods: [{ definition, options: { ...leader.methods[0]!.options, [name]: value } }],
        })),
  );
  const amount: Variation = (leader) => {
    const at = ratios.indexOf(leader.ratio);
    return [at - 2, at + 2].map((step) => ({ ...leader, ratio: ratios.at(Math.max(0, step)) ?? ratios.at(-1)! }));
  };
  const balance: Variation = (leader) => (skewed ? [{ ...leader, balance: true }] : []);
  const mix: Variation = (leader, rival) =>
    rival ? [{ ...leader, methods: [...leader.methods, ...rival.methods] }] : [];
  return [amount, ...strengths, balance, mix];
}
