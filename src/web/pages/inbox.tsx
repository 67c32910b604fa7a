import type { ReactNode } from "react";
import { Link } from "react-router";
import { useInbox, useMe } from "../me.ts";
import { GameList } from "../parts/game-list.tsx";
import { Page } from "../parts/shell.tsx";
import { Older, Pending } from "../parts/status.tsx";

export function InboxPage(): ReactNode {
  const query = useInbox();
  const games = useMe()?.person === null ? [] : query.data?.pages.flatMap((page) => page.games);
  const waiting = games?.filter((game) => game.waiting.length > 0) ?? [];
  const others = games?.filter((game) => game.waiting.length === 0) ?? [];
  return (
    <Page title="Inbox">
      <h1>Inbox</h1>
      {!games && <Pending error={query.error} />}
      {games?.length === 0 && (
        <p>
          You are not in any game yet. <Link to="/">Start one</Link>, or open a friend's invitation.
        </p>
      )}
      {others.length > 0 && waiting.length === 0 && <p>Nothing is waiting for you.</p>}
      {waiting.length > 0 && (
        <section>
          <h2>Waiting for you</h2>
          <GameList games={waiting} />
        </section>
      )}
      {others.length > 0 && (
        <section>
          <h2>{waiting.length > 0 ? "Your other games" : "Your games"}</h2>
          <GameList games={others} />
        </section>
      )}
      <Older query={query} />
    </Page>
  );
}
