// Writing HTML in which whatever is put in stays text.
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return content === false ? "" : String(content ?? "").replace(/[&<>"']/g, (special) => ENTITIES[special] as string);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, at) => part + sourceOf(contents[at])).join(""));
}
