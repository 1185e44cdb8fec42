/** Many strings as one. It crosses between threads in one copy, and is one object to the garbage collector. */
export interface PackedStrings {
  joined: string;
  ends: number[];
}

export function packStrings(strings: readonly string[]): PackedStrings {
  let end = 0;
  const ends = strings.map(({ length }) => {
    end += length;
    return end;
  });
  return { joined: strings.join(''), ends };
}

export function stringAt({ joined, ends }: PackedStrings, index: number): string {
  return joined.slice(index === 0 ? 0 : ends[index - 1], ends[index]);
}
