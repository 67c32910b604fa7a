import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { GameSummary } from "../../store/store.ts";
import { get } from "../api.ts";
import { useRulesets } from "../gallery.ts";
import { Page } from "../parts/shell.tsx";
import { Pending } from "../parts/status.tsx";
import { When } from "../parts/time.tsx";

export function HomePage(): ReactNode {
  const rulesets = useRulesets();
  const games =
    useQuery({ queryKey: ["games"], queryFn: () => get<{ games: GameSummary[] }>("/games") }).data?.games ?? [];
  return (
    <Page title="Play Nomic">
      <h1 className="motto">The game in which changing the rules is a move.</h1>
      <p className="lead">
        Propose a rule in your own words, and put it to the vote. The hall keeps the books, names the rule behind every
        result, and can always be overruled.
      </p>
      {games.length > 0 && (
        <section>
          <h2>Games in this hall</h2>
          <ul className="game-list">
            {games.map(({ id, title, updated }) => (
              <li key={id}>
                <Link to={`/games/${id}`}>{title}</Link>
                <span className="quiet">
                  Last played <When time={updated} />
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <h2>Start a game</h2>
        {!rulesets.data && <Pending error={rulesets.error} />}
        <div className="gallery">
          {rulesets.data?.map(({ name, title, summary, credit }) => (
            <article key={name} className="card">
              <h3>
                <Link to={`/new/${name}`}>{title}</Link>
              </h3>
              <p>{summary}</p>
              <p className="quiet">{credit}</p>
            </article>
          ))}
        </div>
      </section>
    </Page>
  );
}
