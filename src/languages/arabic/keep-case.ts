import type { Rewording } from '../../core/language.ts';

const ENDS_IN_PREPOSITION = /(?:^| )(?:في|[إا]لى|على|عن|من|مع)$/;
const ACCUSATIVE_NEXT = /^ (?!ال|هذا|هنا)\p{L}{2,}(?:\u064bا|ا\u064b?)(?!\p{L})/u;
const LONGEST_WORD = 24;

/** A noun after a preposition loses its accusative ا, so أريد تحديثا cannot become أرغب في تحديثا. */
export function keepCase(text: string, found: Rewording[]): Rewording[] {
  return found.flatMap((rewording) => {
    const { start, end, options } = rewording;
    const governs = (wording: string) => ENDS_IN_PREPOSITION.test(wording);
    if (!options.some(governs) || governs(text.slice(start, end))) return rewording;
    if (!ACCUSATIVE_NEXT.test(text.slice(end, end + LONGEST_WORD))) return rewording;
    const safe = options.filter((option) => !governs(option));
    return safe.length > 0 ? { ...rewording, options: safe } : [];
  });
}
