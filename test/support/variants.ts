import { type AugmentOptions, augment, type Lineage } from '../../src/api/index.ts';

/** The new texts for some unlabelled texts. */
export async function variantsOf(texts: string | string[], options: AugmentOptions = {}): Promise<string[]> {
  const { rows } = await augment([texts].flat(), { n: 12, ...options, onlyNew: true });
  return rows.map(({ text }) => text as string);
}

/** The parent's text, from the log alone. */
export function undo({ texts, edits }: Lineage): string {
  let text = texts[0]!;
  // Once the earlier edits are undone, the next one lies at its offset in the parent again.
  for (const edit of edits) text = text.slice(0, edit.start) + edit.was + text.slice(edit.start + edit.text.length);
  return text;
}
