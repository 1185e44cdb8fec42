/** The half-width at which an interval is narrow enough. */
const AIM = 0.05;

/** Wilson's interval for a share, by default at 95%, narrowed as the rows read come near to being all there are. */
export function shareInterval(good: number, read: number, rows = Infinity, z = 1.96): [number, number] {
  if (read === 0) return [0, 1];
  const share = good / read;
  if (read >= rows) return [share, share];
  const weight = (z * z * (rows === Infinity ? 1 : (rows - read) / (rows - 1))) / read;
  const centre = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * share * (1 - share) + (weight * weight) / 4) / (1 + weight);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

/** How many more rows bring the interval within five points either way, if the share stays as it is. */
export function rowsToRead(good: number, read: number, rows: number): number {
  const isEnough = (share: number, total: number) => {
    const [low, high] = shareInterval(share * total, total, rows);
    return total >= rows || high - low <= 2 * AIM;
  };
  if (isEnough(good / read, read)) return 0;
  // A few rows that are all good promise less than their share says.
  const expected = (good + 1) / (read + 2);
  let total = read + 1;
  while (!isEnough(expected, total)) total++;
  return total - read;
}
