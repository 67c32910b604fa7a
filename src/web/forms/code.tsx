import { lazy, type ReactNode, Suspense, useState } from "react";
import { Pending } from "../parts/status.tsx";
import { type ControlProps, Typed } from "./controls.tsx";

const Editor = lazy(() => import("../editor/editor.tsx"));

const STARTER = `import { integer, rule } from "nomic-hall/rule";

export default rule({
  slots: { cheers: integer(3) },

  moves: {
    cheer: {
      label: "Cheer",
      perform(game, { actor }, { cheers }) {
        game.say(\`\${actor} gives \${cheers} cheers.\`);
      },
    },
  },

  examples: [
    {
      title: "A cheer is on the record",
      players: ["Ann"],
      steps: [{ as: "Ann", do: "cheer" }, { said: "Ann gives 3 cheers." }],
    },
  ],
});
`;

/** A plain box until someone asks for more, since the editor brings a compiler with it. */
export function Code(props: ControlProps): ReactNode {
  const [editing, setEditing] = useState(false);
  if (editing)
    return (
      <Suspense fallback={<Pending error={null} />}>
        <Editor {...props} />
      </Suspense>
    );
  const open = (): void => {
    if (!props.value) props.onChange(STARTER);
    setEditing(true);
  };
  return (
    <>
      <Typed {...props} />
      <button type="button" onClick={open}>
        {props.value ? "Open it in the editor" : "Start from an example, in the editor"}
      </button>
    </>
  );
}
