/** Gives a lower-case replacement the capitals of the text that it replaces. */
export function matchCase(replacement: string, original: string): string {
  const first = original.charAt(0);
  if (first === first.toLowerCase()) return replacement;
  if (original.length > 1 && original === original.toUpperCase()) return replacement.toUpperCase();
  return replacement.charAt(0).toUpperCase() + replacement.slice(1);
}
