// A move as buttons. One that needs nothing more, or only one short choice, is made with a tap.
import type { ReactNode } from "react";
import { Link } from "react-router";
import { choicesFor } from "../../game/views/forms.ts";
import type { GameView, MoveView } from "../../game/views/types.ts";
import { withSearch } from "../api.ts";
import { Refused } from "./citation.tsx";
import { useGame } from "./context.ts";
import { useMove } from "./use-move.ts";

const MOST_BUTTONS = 4;

export function isAwaited({ waiting, viewer }: GameView, move: MoveView): boolean {
  return waiting.some((each) => each.move === move.name && each.players.includes(viewer ?? ""));
}

export function Action({ move, known = {} }: { move: MoveView; known?: Record<string, string> }): ReactNode {
  const { path, view } = useGame();
  const { mutate, isPending, error } = useMove();
  const className = isAwaited(view, move) ? "button primary" : "button";
  const [first, ...others] = Object.entries(move.input).filter(([name]) => !(name in known));
  const choices =
    first?.[1].kind === "choice" && others.length === 0
      ? choicesFor(first[1], view, move.options[first[0]])
      : undefined;
  if (move.aside || (first && !(choices && choices.length <= MOST_BUTTONS))) {
    return (
      <Link className={className} to={withSearch(`${path}/moves/${move.name}`, known)}>
        {move.label}
      </Link>
    );
  }

  const button = (label: string, input: Record<string, string>): ReactNode => (
    <button
      key={label}
      type="button"
      className={className}
      aria-disabled={isPending}
      onClick={() => isPending || mutate({ move: move.name, input })}
    >
      {label}
    </button>
  );
  return (
    <>
      {first && choices ? (
        <fieldset className="choices">
          <legend>{move.label}</legend>
          {choices.map(({ value, label }) => button(label, { ...known, [first[0]]: value }))}
        </fieldset>
      ) : (
        button(move.label, known)
      )}
      <Refused error={error} />
    </>
  );
}
