export interface FingerprintSet {
  /** False when it was already there. */
  add(fingerprint: number): boolean;
  has(fingerprint: number): boolean;
}

/** Open addressing in one typed array: a `Set` boxes each number, and holds no more than 16 million. */
export function createFingerprintSet(): FingerprintSet {
  let slots = new Float64Array(1024);
  let size = 0;
  const slotOf = (fingerprint: number) => {
    const mask = slots.length - 1;
    let slot = fingerprint & mask;
    while (slots[slot] !== 0 && slots[slot] !== fingerprint) slot = (slot + 1) & mask;
    return slot;
  };
  return {
    has: (fingerprint) => slots[slotOf(fingerprint)] !== 0,
    add(fingerprint) {
      const slot = slotOf(fingerprint);
      if (slots[slot] !== 0) return false;
      slots[slot] = fingerprint;
      if (++size * 2 > slots.length) {
        const full = slots;
        slots = new Float64Array(full.length * 4);
        for (const kept of full) if (kept !== 0) slots[slotOf(kept)] = kept;
      }
      return true;
    },
  };
}
