/** The cross-entropy of one outcome, in nats, kept finite. */
export const surprise = (probability: number) => -Math.log(Math.max(probability, 1e-15));
