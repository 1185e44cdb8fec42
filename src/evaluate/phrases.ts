const MOST_NAMED = 6;

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** The first few labels, and how many more there are. */
export function nameLabels(labels: readonly string[]): string {
  const named = labels.slice(0, MOST_NAMED).map((label) => `"${label}"`);
  return named.join(', ') + (labels.length > MOST_NAMED ? ` and ${labels.length - MOST_NAMED} more` : '');
}
