const LOWEST = -24;
const HIGHEST = 128;
const STEPS = 32;

function byNewton(t: number, steps: number): number {
  let w = t > 1 ? t - Math.log(t) : Math.exp(t) / (1 + Math.exp(t));
  for (let i = 0; i < steps; i++) w *= (1 + t - Math.log(w)) / (1 + w);
  return w;
}

const TABLE = Float64Array.from({ length: (HIGHEST - LOWEST) * STEPS + 2 }, (_, i) => byNewton(LOWEST + i / STEPS, 4));

/** The w for which w + ln w = t, to about four digits. A table makes it cheaper than one call of `Math.exp`. */
export function wrightOmega(t: number): number {
  if (t <= LOWEST) return 0;
  if (t >= HIGHEST) return byNewton(t, 1);
  const position = (t - LOWEST) * STEPS;
  const index = position | 0;
  const below = TABLE[index]!;
  return below + (position - index) * (TABLE[index + 1]! - below);
}
