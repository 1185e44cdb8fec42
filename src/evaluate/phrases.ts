const MOST_NAMED = 6;

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The first few labels, and how many more there are. */
export function nameLabels(labels: readonly string[]): string {
  const named = labels.slice(0, MOST_NAMED).map((label) => `"${label}"`);
  return named.join(', ') + (labels.length > MOST_NAMED ? ` and ${labels.length - MOST_NAMED} more` : '');
}
