// Wraps text for mail so that it can be unwrapped exactly: as in format=flowed, a full line that ends in a space
// goes on in the next.

const WIDTH = 72;
/** Ends a line whose own last space is not a wrap. */
const STOP = "¶";

function isFull(line: string, next: string): boolean {
  return /\S $/.test(line.slice(-2)) && /^\S/.test(next) && line.length + (next.split(" ", 1)[0]?.length ?? 0) > WIDTH;
}

export function wrapped(text: string, indent: string): string[] {
  return text.split("\n").flatMap((line) => {
    if (line === "") return [""];
    const lines = [indent];
    for (const word of (/[\s¶]$/.test(line.slice(-1)) ? line + STOP : line).split(/(?<=\S )(?=\S)/)) {
      const last = lines.pop() as string;
      if (isFull(last, word)) lines.push(last, indent + word);
      else lines.push(last + word);
    }
    return lines;
  });
}

export function unwrapped(texts: string[], indent: string): string {
  const own = texts.map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text.trimStart()));
  return own
    .map((text, at) => {
      if (isFull(indent + text, own[at + 1] ?? "")) return text;
      return `${text.trimEnd().replace(/¶$/, "")}\n`;
    })
    .join("")
    .slice(0, -1);
}
