// All that the command prints goes through here, so that players' text cannot drive the terminal.
export const EXIT = { refused: 1, badInput: 2, failure: 3 } as const;

const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\uFFFD");
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function complain(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** On one line. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(UNPRINTABLE, escaped)}\n`);
}

export function report<T>({ json }: { json?: boolean }, value: T, inWords: (value: T) => string): void {
  if (json) printJson(value);
  else print(inWords(value));
}
