import type { ReactNode } from "react";
import type { RowView, TableView } from "../../game/views/types.ts";
import { capitalised } from "../../kernel/shared/show.ts";
import { Action, subjectOf } from "./actions.tsx";
import { Facts, Grid } from "./cells.tsx";
import { useGame } from "./context.ts";
import { Draft } from "./draft.tsx";

export function Card({ table, row }: { table: TableView; row: RowView }): ReactNode {
  const { view } = useGame();
  const [first] = row.cells;
  const badge = first?.kind === "choice" ? first : undefined;
  const actions = view.moves.flatMap((move) => {
    const subject = subjectOf(move);
    const applies = move.available && subject?.table === table.name && move.options[subject.name]?.includes(row.key);
    return applies ? [<Action key={move.name} move={move} known={{ [subject.name]: row.key }} />] : [];
  });
  return (
    <article className={row.active ? "card active" : "card"} aria-label={row.title}>
      <header>
        <h3>{row.title}</h3>
        {badge && <span className="badge">{badge.text}</span>}
      </header>
      {row.cells.map(({ name, draft }) => draft && <Draft key={name} draft={draft} active={row.active} />)}
      <Facts cells={row.cells.filter((cell) => cell !== badge && !cell.draft)} />
      {actions.length > 0 && <div className="actions">{actions}</div>}
    </article>
  );
}

export function Rows({ table, rows }: { table: TableView; rows: RowView[] }): ReactNode {
  if (table.display === "cards") return rows.map((row) => <Card key={row.key} table={table} row={row} />);
  return (
    <Grid
      caption={table.label}
      heading={capitalised(table.noun)}
      rows={rows.map((row) => ({ ...row, title: row.key }))}
    />
  );
}
