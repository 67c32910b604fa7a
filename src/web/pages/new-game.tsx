import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import type { RulesetSummary } from "../../formats/gallery.ts";
import type { JsonObject, Schemas } from "../../kernel/shared/schema.ts";
import { post } from "../api.ts";
import { Fields } from "../forms/fields.tsx";
import { inputOf } from "../forms/values.ts";
import { useRulesets } from "../gallery.ts";
import { NotFound, Page } from "../parts/shell.tsx";
import { Pending, Problem } from "../parts/status.tsx";

const BASICS: Schemas = {
  players: { kind: "text", long: true, label: "Players", hint: "One name on each line, in seating order." },
  title: { kind: "text", optional: true, label: "A name for this game" },
};

function SetUp({ ruleset }: { ruleset: RulesetSummary }): ReactNode {
  const navigate = useNavigate();
  const [basics, setBasics] = useState<JsonObject>({});
  const [settings, setSettings] = useState<JsonObject>({});
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => {
      const players = String(basics.players ?? "")
        .split(/[\n,]/)
        .filter((name) => name.trim() !== "");
      return post<{ id: string }>("/games", {
        ruleset: ruleset.name,
        title: basics.title,
        players,
        settings: inputOf(ruleset.settings, settings, {}),
      });
    },
    onSuccess: ({ id }) => navigate(`/games/${id}`),
  });
  return (
    <Page title={ruleset.title}>
      <form
        className="measure"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <h1>{ruleset.title}</h1>
        <p className="lead">{ruleset.summary}</p>
        <Fields schemas={BASICS} entered={basics} onChange={setBasics} />
        <details className="field">
          <summary>Settings</summary>
          <Fields schemas={ruleset.settings} entered={settings} onChange={setSettings} />
        </details>
        {error && <Problem>{error.message}</Problem>}
        <button type="submit" className="primary" disabled={isPending}>
          Start the game
        </button>
      </form>
    </Page>
  );
}

export function NewGamePage(): ReactNode {
  const { ruleset: wanted } = useParams();
  const { data, error } = useRulesets();
  if (!data)
    return (
      <Page title="Loading">
        <Pending error={error} />
      </Page>
    );
  const ruleset = data.find(({ name }) => name === wanted);
  return ruleset ? <SetUp ruleset={ruleset} /> : <NotFound />;
}
