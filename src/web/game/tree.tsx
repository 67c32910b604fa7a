// A table whose rows each name a parent, drawn as a tree.
import type { ReactNode } from "react";
import type { RowView, TableView } from "../../game/views/types.ts";
import { badgeOf, isBlank } from "../../game/views/words.ts";
import { Value } from "./cells.tsx";

function Boughs({ rows, under }: { rows: RowView[]; under: (row: RowView) => RowView[] }): ReactNode {
  return (
    <ul className="tree">
      {rows.map((row) => {
        const badge = badgeOf(row);
        const facts = row.cells.filter((cell) => cell !== badge && cell.name !== "parent" && !isBlank(cell));
        return (
          <li key={row.key}>
            <div className={row.active ? "node active" : "node"}>
              <strong>{row.title}</strong> {badge && <span className="badge">{badge.text}</span>}
              {facts.map((cell) => (
                <div key={cell.name}>
                  {!cell.address && <span className="quiet">{cell.label} </span>}
                  <Value cell={cell} />
                </div>
              ))}
            </div>
            {under(row).length > 0 && <Boughs rows={under(row)} under={under} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Tree({ table, rows: newestFirst }: { table: TableView; rows: RowView[] }): ReactNode {
  const rows = newestFirst.toReversed();
  const keys = new Set(rows.map(({ key }) => key));
  const parentOf = ({ cells }: RowView): string => String(cells.find(({ name }) => name === "parent")?.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a deep tree must be scrollable from the keyboard.
    <section className="grid" aria-label={table.label} tabIndex={0}>
      <Boughs
        rows={rows.filter((row) => !keys.has(parentOf(row)))}
        under={({ key }) => rows.filter((row) => parentOf(row) === key)}
      />
    </section>
  );
}
