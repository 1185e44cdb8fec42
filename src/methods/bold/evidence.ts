/** How often something was seen: in all rows, and in the rows of each label. Plain data. */
export interface Evidence {
  total: number;
  byLabel: Map<string, number>;
}

/** Rows with no label count as a class of their own, as they do in multi-label data. */
export const classesOf = (labels: readonly string[]) => (labels.length > 0 ? labels : ['']);

export const noEvidence = (): Evidence => ({ total: 0, byLabel: new Map() });

export function evidenceFor<Key>(all: Map<Key, Evidence>, key: Key): Evidence {
  if (!all.has(key)) all.set(key, noEvidence());
  return all.get(key)!;
}

export function observe(evidence: Evidence, labels: readonly string[], weight = 1): void {
  evidence.total += weight;
  for (const label of labels) evidence.byLabel.set(label, (evidence.byLabel.get(label) ?? 0) + weight);
}

/** The label's share of the evidence, shrunk towards `prior` as if that had been seen `strength` times. */
export function shareOf(evidence: Evidence | undefined, label: string, prior: number, strength: number): number {
  if (!evidence) return prior;
  return ((evidence.byLabel.get(label) ?? 0) + strength * prior) / (evidence.total + strength);
}

/** 0 when a share is what chance gives, 1 when it is all, and negative when the label has less than its due. */
export const leanOf = (share: number, chance: number) => (chance < 1 ? (share - chance) / (1 - chance) : 0);

/** A word in two fields gives half a sighting to each. */
const FEWEST_SIGHTINGS = 2.5;

/** Whether the label's count is `zScore` standard errors above chance, by a likelihood ratio, which suits rare labels. */
export function clearlyLeans(evidence: Evidence | undefined, label: string, chance: number, zScore: number): boolean {
  const count = evidence?.byLabel.get(label) ?? 0;
  if (!evidence || count < FEWEST_SIGHTINGS || count <= evidence.total * chance) return false;
  const surprise = (seen: number, share: number) =>
    seen > 1e-9 ? seen * Math.log(seen / (evidence.total * share)) : 0;
  return 2 * (surprise(count, chance) + surprise(evidence.total - count, 1 - chance)) >= zScore ** 2;
}
