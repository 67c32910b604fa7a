// Building a rule from clauses and sentences. It reads them with the hall's own reader, so the two always agree.
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { problemsIn } from "../../drafting/compose.ts";
import { type Materials, type Memory, readParts } from "../../drafting/draft.ts";
import { BLANK_SENTENCE, freshClause } from "../../drafting/editing.ts";
import { DraftingError } from "../../drafting/language/tokens.ts";
import type { Json } from "../../kernel/shared/schema.ts";
import { get } from "../api.ts";
import { Typed } from "../forms/controls.tsx";
import { useGame } from "../game/context.ts";
import { Pending, Problem } from "../parts/status.tsx";
import { Library } from "./clause-form.tsx";
import { PartCard } from "./part.tsx";

export interface BuilderProps {
  list: readonly Json[];
  amending: string | undefined;
  onChange(list: readonly Json[]): void;
}

function read(
  list: readonly Json[],
  materials: Materials,
  memory: Memory,
): (ReturnType<typeof readParts> & { problems: (string | undefined)[] }) | string {
  try {
    const draft = readParts(list, materials, memory);
    return { ...draft, problems: problemsIn(draft.parts, draft.reader) };
  } catch (thrown) {
    if (thrown instanceof DraftingError) return thrown.message;
    throw thrown;
  }
}

/** Past a limit, nothing can be read, so everything is left as text to cut down. */
function Unread({ list, onChange, problem }: BuilderProps & { problem: string }): ReactNode {
  return (
    <>
      <Problem>{problem}</Problem>
      {[...list.entries()].map(([at, given]) => (
        <div key={at} className="group">
          {typeof given === "string" && (
            <Typed
              label={`Part ${at + 1}`}
              schema={{ kind: "text", long: true }}
              value={given}
              onChange={(text) => onChange(list.with(at, text ?? ""))}
            />
          )}
          <button type="button" onClick={() => onChange(list.toSpliced(at, 1))}>
            Remove part {at + 1}
          </button>
        </div>
      ))}
    </>
  );
}

function Workbench({ materials, ...props }: BuilderProps & { materials: Materials }): ReactNode {
  const { list, amending, onChange } = props;
  const [memory] = useState<Memory>(() => new Map());
  const [open, setOpen] = useState<number | "library">();
  const draft = useMemo(() => read(list, materials, memory), [list, materials, memory]);
  if (typeof draft === "string") return <Unread {...props} problem={draft} />;

  const { parts, reader, problems } = draft;
  const add = (given: Json): void => {
    onChange([...list, given]);
    setOpen(list.length);
  };
  return (
    <>
      {[...parts.entries()].map(([at, part]) => (
        <PartCard
          key={at}
          given={list[at] as Json}
          part={part}
          problem={problems[at]}
          reader={reader}
          amending={amending}
          isOpen={open === at}
          setOpen={(isOpen) => setOpen(isOpen ? at : undefined)}
          onChange={(given) => {
            if (given === undefined) setOpen(undefined);
            onChange(given === undefined ? list.toSpliced(at, 1) : list.with(at, given));
          }}
        />
      ))}
      <div className="starters">
        <button
          type="button"
          aria-expanded={open === "library"}
          onClick={() => setOpen(open === "library" ? undefined : "library")}
        >
          Pick a clause
        </button>
        <button type="button" onClick={() => add(BLANK_SENTENCE)}>
          Build a sentence
        </button>
      </div>
      {open === "library" && (
        <Library clauses={materials.clauses} reader={reader} onChoose={(clause) => add(freshClause(clause, reader))} />
      )}
    </>
  );
}

export default function Builder(props: BuilderProps): ReactNode {
  const { id, path } = useGame();
  const { data, error } = useQuery({
    queryKey: ["game", id, "materials"],
    queryFn: () => get<Materials>(`${path}/materials`),
  });
  return data ? <Workbench {...props} materials={data} /> : <Pending error={error} />;
}
