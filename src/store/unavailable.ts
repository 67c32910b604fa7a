/** The database is out of reach, busy or full. Nothing is wrong with what was asked, so it can be asked again. */
export class Unavailable extends Error {
  override readonly name: string = "Unavailable";

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`The database is not available: ${message || code}`, { cause });
  }
}
