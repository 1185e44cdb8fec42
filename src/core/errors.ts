/** Where in a user's file a mistake lies. */
export interface Place {
  file: string;
  line?: number | undefined;
}

/** A mistake in the call or the input, which the user can mend. The command prints its message and exits with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly place: Place | undefined;

  constructor(problem: string, place?: Place) {
    const line = place?.line === undefined ? '' : `, line ${place.line}`;
    super(place ? `${place.file}${line}: ${problem}` : problem);
    this.place = place;
  }
}
