import type { Range } from '../core/example.ts';

const CASED = /\p{LC}/u;
const SPACE = /\s/;

interface Branch {
  next: Map<string, Branch>;
  ends: boolean;
}

const fold = (character: string) => (SPACE.test(character) ? ' ' : character === '’' ? "'" : character.toLowerCase());

function buildTree(phrases: readonly string[]): Branch {
  const root: Branch = { next: new Map(), ends: false };
  for (const phrase of phrases) {
    let branch = root;
    for (const unit of phrase.trim().replace(/\s+/g, ' ').split('').map(fold)) {
      if (!branch.next.has(unit)) branch.next.set(unit, { next: new Map(), ends: false });
      branch = branch.next.get(unit)!;
    }
    branch.ends = true;
  }
  return root;
}

/**
 * Finds phrases whatever their case and spacing, in a time that does not grow with their number. In a cased script a
 * phrase starts a word but need not end one, so `refund` covers `refunds`. Elsewhere it may stand anywhere, as Chinese
 * has no spaces and Arabic has clitics.
 */
export function createPhraseFinder(phrases: readonly string[]): (text: string) => Range[] {
  const root = buildTree(phrases);
  if (root.next.size === 0) return () => [];
  return (text) => {
    const found: Range[] = [];
    for (let start = 0; start < text.length; start++) {
      let branch = root.next.get(fold(text[start]!));
      if (!branch || (CASED.test(text[start]!) && CASED.test(text[start - 1] ?? ''))) continue;
      for (let end = start + 1; branch; end++) {
        if (branch.ends) found.push({ start, end });
        const unit = fold(text[end] ?? '');
        while (unit === ' ' && SPACE.test(text[end + 1] ?? '')) end++;
        branch = branch.next.get(unit);
      }
    }
    return found;
  };
}
