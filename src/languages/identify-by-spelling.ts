/** About what eld reads of a text: its first 350 bytes. */
export const MANY_WORDS = 40;

/** By character n-grams, which need no function words, but are slow to load. `usual` gets the benefit of the doubt. */
export async function identifyBySpelling(words: readonly string[], usual: string): Promise<string> {
  const { eld } = await import('eld/extrasmall');
  const totals = new Map<string, number>();
  let reliable = 0;
  for (let at = 0; at < words.length; at += MANY_WORDS) {
    const result = eld.detect(words.slice(at, at + MANY_WORDS).join(' '));
    reliable += result.isReliable() ? 1 : -1;
    for (const [code, score] of Object.entries(result.getScores())) totals.set(code, (totals.get(code) ?? 0) + score);
  }
  const [code, score] = [...totals].sort((a, b) => b[1] - a[1])[0] ?? [usual, 0];
  const many = words.length >= MANY_WORDS;
  if ((totals.get(usual) ?? 0) >= score * (many ? 0.97 : 0.8)) return usual;
  if (reliable <= 0) return many ? 'und' : usual;
  // It has one model for Malay and Indonesian.
  return code === 'ms' ? 'id' : code;
}
