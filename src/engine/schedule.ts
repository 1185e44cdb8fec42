const TURNS_PER_METHOD = 60;

/**
 * A cycle of method indexes in which each comes up by its weight, as evenly spread as can be. Rows enter it at
 * different points, so the shares hold even with one new row each.
 */
export function scheduleMethods(weights: readonly number[]): number[] {
  if (weights.length === 1) return [0];
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const credit = weights.map(() => 0);
  const cycle = Array.from({ length: TURNS_PER_METHOD * weights.length }, () => {
    weights.forEach((weight, method) => {
      credit[method]! += weight;
    });
    const method = credit.indexOf(Math.max(...credit));
    credit[method]! -= total;
    return method;
  });
  // A method too light for a turn would otherwise never be found exhausted.
  return cycle.concat([...weights.keys()].filter((method) => !cycle.includes(method)));
}
