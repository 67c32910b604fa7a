/** Something that the caller gave is wrong, and the message says what. Nothing has changed. */
export class NomicError extends Error {
  override readonly name: string = "NomicError";
}

/** A game cannot be created, because of this part of what was asked for. */
export class SetupError extends NomicError {
  constructor(
    readonly part: "players" | "settings",
    message: string,
  ) {
    super(message);
  }
}
