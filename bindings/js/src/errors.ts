/** Bad input, or input past a limit. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    message: string,
    /** The line of the text at fault, from 1; 0 when no one line is. */
    readonly line = 0,
  ) {
    super(message);
  }
}

/** A search ran out of its time or memory. */
export class CutShort extends Error {
  override readonly name = "CutShort";

  constructor(
    /** There are at least this many solutions. */
    readonly lowerBound = 0n,
  ) {
    super("the search ran out of time or memory");
  }
}
