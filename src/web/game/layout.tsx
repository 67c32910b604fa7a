import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { NavLink, Outlet, useParams } from "react-router";
import type { GameView, HistoryEntry } from "../../game/views/types.ts";
import { get } from "../api.ts";
import { Apology, Page } from "../parts/shell.tsx";
import { Pending } from "../parts/status.tsx";
import { useRemembered } from "../remembered.ts";
import type { Table } from "./context.ts";
import { useLive } from "./live.ts";

function SeatPicker({ view, player, sitAs }: Table): ReactNode {
  return (
    <label className="seat">
      <span>Playing as</span>
      <select value={player ?? ""} onChange={({ target }) => sitAs(target.value || undefined)}>
        <option value="">A spectator</option>
        {view.players.map(({ name, playing }) => (
          <option key={name} value={name}>
            {playing ? name : `${name} (left)`}
          </option>
        ))}
      </select>
    </label>
  );
}

function Game({ id }: { id: string }): ReactNode {
  const path = `/games/${encodeURIComponent(id)}`;
  const [chosen, choose] = useRemembered<string>(`seat ${id}`);
  const [outcome, setOutcome] = useState<HistoryEntry>();
  const connected = useLive(id);
  const { data: view, error } = useQuery({
    queryKey: ["game", id, "view", chosen],
    queryFn: () => get<GameView>(path, { as: chosen }),
    placeholderData: keepPreviousData,
  });
  if (!view && error) return <Apology title="This game cannot be shown">{error.message}</Apology>;
  if (!view)
    return (
      <Page title="Loading">
        <Pending error={null} />
      </Page>
    );

  const sitAs = (name: string | undefined): void => {
    setOutcome(undefined);
    choose(name);
  };
  const table: Table = { id, path, view, player: view.viewer ?? undefined, sitAs, outcome, setOutcome };
  return (
    <main id="main" className="page wide">
      <div className="game-head">
        <h1>{view.title}</h1>
        <SeatPicker {...table} />
      </div>
      <nav className="tabs" aria-label="This game">
        <NavLink to={path} end>
          Play
        </NavLink>
        <NavLink to={`${path}/rules`}>Rules</NavLink>
        {view.tables.map(({ name, label }) => (
          <NavLink key={name} to={`${path}/tables/${name}`}>
            {label}
          </NavLink>
        ))}
        <NavLink to={`${path}/history`}>History</NavLink>
      </nav>
      <p role="status" className="offline">
        {!connected && "The connection is down. Trying again…"}
      </p>
      <Outlet context={table} />
    </main>
  );
}

export function GameLayout(): ReactNode {
  const { game = "" } = useParams();
  return <Game key={game} id={game} />;
}
