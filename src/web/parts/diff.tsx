import { type ChangeObject, diffLines, diffWordsWithSpace } from "diff";
import { type ReactNode, useMemo } from "react";

interface Texts {
  before: string;
  after: string;
}

/** Past this many edits the two texts are shown whole, so that a long rewrite cannot freeze the page. */
const LIMIT = { maxEditLength: 600 };

type Part = Pick<ChangeObject<string>, "value" | "added" | "removed">;

function whole({ before, after }: Texts): Part[] {
  return [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
}

/** A rewritten phrase reads as one deletion and one insertion, not as words that alternate. */
function grouped(parts: Part[]): Part[] {
  const groups: Part[] = [];
  const run = { before: "", after: "" };
  for (const [at, part] of [...parts, { value: "", added: false, removed: false }].entries()) {
    const isGap = part.value === " " && run.before !== "" && run.after !== "" && at < parts.length - 1;
    if (part.removed || isGap) run.before += part.value;
    if (part.added || isGap) run.after += part.value;
    if (part.added || part.removed || isGap) continue;
    groups.push(...whole(run), part);
    Object.assign(run, { before: "", after: "" });
  }
  return groups;
}

function marked(parts: Part[]): ReactNode {
  let offset = 0;
  return parts
    .filter(({ value }) => value !== "")
    .map(({ value, added, removed }) => {
      offset += value.length;
      const Tag = added ? "ins" : removed ? "del" : "span";
      return <Tag key={offset}>{value}</Tag>;
    });
}

export function WordDiff({ before, after }: Texts): ReactNode {
  return useMemo(
    () => marked(grouped(diffWordsWithSpace(before, after, LIMIT) ?? whole({ before, after }))),
    [before, after],
  );
}

export function CodeDiff({ before, after }: Texts): ReactNode {
  const parts = useMemo(() => marked(diffLines(before, after, LIMIT) ?? whole({ before, after })), [before, after]);
  return <pre className="code">{parts}</pre>;
}
