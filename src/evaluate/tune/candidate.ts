import type { MethodDefinition } from '../../core/method.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Recipe } from '../../core/recipe.ts';

export interface Ingredient {
  definition: MethodDefinition;
  options: OptionValues;
}

/** One point of the search space: a stage whose methods have equal weights. */
export interface Candidate {
  methods: readonly Ingredient[];
  /** New rows as a multiple of the originals. */
  ratio: number;
  /** The smallest classes get their rows first. */
  balance: boolean;
}

export const NOTHING: Candidate = { methods: [], ratio: 0, balance: false };

const STYLES = ['none', 'fluent', 'noisy', 'bold'] as const;
export type Style = (typeof STYLES)[number];

const styleRank = ({ methods }: Candidate) =>
  Math.max(0, ...methods.map(({ definition }) => STYLES.indexOf(definition.style)));

/** That of its roughest method. */
export const styleOf = (candidate: Candidate): Style => STYLES[styleRank(candidate)]!;

/** Each searched option's place among its values, from 0 for the gentlest to under 1, added up. */
function strengthOf({ methods }: Candidate): number {
  let strength = 0;
  for (const { definition, options } of methods) {
    for (const [name, spec] of Object.entries(definition.options)) {
      if ('search' in spec && spec.search) {
        strength += Math.max(0, spec.search.indexOf(options[name] as number)) / spec.search.length;
      }
    }
  }
  return strength;
}

/** Orders candidates, the gentlest first. */
export function byGentleness(a: Candidate, b: Candidate): number {
  return (
    styleRank(a) - styleRank(b) ||
    a.methods.length - b.methods.length ||
    strengthOf(a) - strengthOf(b) ||
    a.ratio - b.ratio ||
    Number(a.balance) - Number(b.balance)
  );
}

/** For people, and also the candidate's identity. */
export function nameCandidate({ methods, ratio, balance }: Candidate): string {
  if (methods.length === 0) return 'add nothing';
  const names = methods.map(({ definition, options }) => {
    const changed = Object.entries(options).filter(([name, value]) => value !== definition.options[name]!.default);
    return definition.name + (changed.length > 0 ? ` (${changed.map((entry) => entry.join(' ')).join(', ')})` : '');
  });
  return `${names.join(' + ')}, ${ratio}×${balance ? ', balanced' : ''}`;
}

/** The candidate with the seed, language, protected phrases, classes and guards of `base`, which has one stage. */
export function candidateRecipe({ methods, ratio, balance }: Candidate, base: Recipe): Recipe {
  const stage = { ...base.stages[0]!, name: 'tuned', n: undefined, ratio: undefined, balance: undefined };
  // A stage needs a method even to add nothing.
  if (methods.length === 0) return { ...base, name: 'nothing', stages: [{ ...stage, n: 0 }] };
  const uses = methods.map(({ definition, options }) => ({ use: definition.name, weight: 1, options }));
  // Under `n`, a row with few variants does not pass its share on to the others.
  const amount = balance ? { ratio, balance } : Number.isInteger(ratio) ? { n: ratio } : { ratio };
  return { ...base, name: 'tuned', stages: [{ ...stage, ...amount, methods: uses }] };
}
