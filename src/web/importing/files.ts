// From what a person has picked to text.
import { unzipSync } from "fflate";
import type { SourceFile } from "../../formats/rulebooks/types.ts";

const MOST_BYTES = 4 * 2 ** 20;

function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

async function unpacked(file: File): Promise<[name: string, bytes: Uint8Array][]> {
  if (file.size > 16 * MOST_BYTES) throw new Error(`${file.name} is too large.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [[file.webkitRelativePath || file.name, bytes]];
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    total += originalSize;
    if (total > 16 * MOST_BYTES) throw new Error(`${file.name} holds too much.`);
    return !name.endsWith("/");
  };
  return Object.entries(unzipSync(bytes, { filter }));
}

/** `skipped` are those that are not text. */
export async function sourcesIn(picked: File[]): Promise<{ files: SourceFile[]; skipped: string[] }> {
  const isTools = (name: string): boolean => /(^|\/)(\.|__MACOSX)/.test(name);
  const all = await Promise.all(picked.filter((file) => !isTools(file.webkitRelativePath)).map(unpacked));
  const read = all.flat().flatMap(([name, bytes]) => (isTools(name) ? [] : [{ name, text: textOf(bytes) }]));
  const files = read.flatMap(({ name, text }) => (text === undefined ? [] : [{ name, text }]));
  const skipped = read.filter(({ text }) => text === undefined).map(({ name }) => name);
  if (files.length === 0)
    throw new Error(`${skipped[0] ?? "That"} is not UTF-8 text. Save it as UTF-8, or paste its words.`);
  if (files.reduce((sum, { text }) => sum + text.length, 0) > MOST_BYTES)
    throw new Error(`That is more than ${MOST_BYTES / 2 ** 20} MB of text.`);
  return { files, skipped };
}
