/** Whether every phrase stands in the text, and the same phrase as often as it is listed. */
export function survives(phrases: readonly string[], text: string): boolean {
  let position = 0;
  const inOrder = phrases.every((phrase) => {
    const found = text.indexOf(phrase, position);
    position = found + phrase.length;
    return found >= 0;
  });
  if (inOrder) return true;
  const searchedTo = new Map<string, number>();
  return phrases.every((phrase) => {
    const found = text.indexOf(phrase, searchedTo.get(phrase));
    searchedTo.set(phrase, found + phrase.length);
    return found >= 0;
  });
}
