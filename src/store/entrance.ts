// All that decides what one person is to one game. Every request about a game needs it, so it is read in one query.
import type { Database, DoorRow, GameRow, MemberRow, SeatRow } from "./schema.ts";

export interface Entrance {
  game: Pick<GameRow, "hash" | "due" | "ahead" | "closed" | "size">;
  door: DoorRow;
  member: MemberRow | undefined;
  playground: { source: string; ahead: number } | null;
  holders: Map<number, Pick<SeatRow, "person" | "bot">>;
}

export async function entranceOf(db: Database, game: string, person: string = ""): Promise<Entrance | undefined> {
  const rows = await db
    .selectFrom("games")
    .innerJoin("doors", "doors.game", "id")
    .leftJoin("playgrounds", "playgrounds.game", "id")
    .leftJoin("members", (join) => join.onRef("members.game", "=", "id").on("members.person", "=", person))
    .leftJoin("seats", "seats.game", "id")
    .select(["hash", "due", "ahead", "closed", "size", "visibility", "joining", "invitation", "revision", "request"])
    .select(["source", "seen", "heard", "seat", "seats.person", "bot"])
    .where("id", "=", game)
    .execute();
  const [first] = rows;
  if (!first) return undefined;
  const { visibility, joining, invitation, revision, request, seen, heard, source, ahead } = first;
  return {
    game: first,
    door: { game, visibility, joining, invitation, revision, request },
    member: seen === null || heard === null ? undefined : { game, person, seen, heard },
    playground: source === null ? null : { source, ahead },
    holders: new Map(rows.map(({ seat, person, bot }) => [seat as number, { person, bot }])),
  };
}
