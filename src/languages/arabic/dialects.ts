/** Sets of varieties are bit masks. */
export const VARIETY = { standard: 1, egyptian: 2, gulf: 4, levantine: 8, maghrebi: 16 } as const;
export const ANY_VARIETY = 31;
const VARIETIES = Object.values(VARIETY);

/** The varieties among some names, or 0. */
export function parseVarieties(names: readonly string[]): number {
  return names.reduce((mask, name) => mask | (VARIETY[name as keyof typeof VARIETY] ?? 0), 0);
}

/** The varieties that a text may be in: those that most of its marker words belong to, or else Standard. */
export function findVarieties(markers: readonly number[]): number {
  let varieties: number = VARIETY.standard;
  let most = 0;
  for (const variety of VARIETIES) {
    let votes = 0;
    for (const marker of markers) if (marker & variety) votes++;
    if (votes > most) [varieties, most] = [variety, votes];
    else if (votes === most && votes > 0) varieties |= variety;
  }
  return varieties;
}

/** A wording must be at home in every variety that the text may be in. */
export function suits(wording: number, text: number): boolean {
  return (wording & text) === text;
}
