// A game's history as an Atom feed.
import { Feed } from "feed";
import type { HistoryEntry } from "../../game/views/types.ts";
import { html } from "../html.ts";

// XML has no way to write these.
const asXml = (text: string): string => text.toWellFormed().replace(/[^\P{Cc}\n\t]|[\uFFFE\uFFFF]/gu, "\uFFFD");
const asHtml = (text: string): string => html`${asXml(text)}`.source;

/** `entries` are newest first. */
export function feedOf(
  title: string,
  { page, feed: self }: { page: string; feed: string },
  entries: HistoryEntry[],
): string {
  const updated = new Date(entries[0]?.time ?? 0);
  const feed = new Feed({
    id: page,
    link: page,
    title: asXml(title),
    updated,
    generator: "Nomic Hall",
    feedLinks: { atom: self },
    author: { name: asXml(title) },
  });
  for (const { index, time, lines } of entries) {
    const told = lines.filter(({ minor }) => !minor);
    const headline = told.find(({ kind }) => kind === "rule") ?? told[0];
    if (!headline) continue;
    feed.addItem({
      id: `${page}/history#entry-${index}`,
      link: `${page}/history`,
      date: new Date(time),
      title: asHtml(headline.text.replace(/\s+/g, " ").slice(0, 200)),
      content: told
        .map(({ text, rule }) => `<p>${asHtml(`${text}${rule ? ` (rule ${rule.number})` : ""}`)}</p>`)
        .join(""),
    });
  }
  return feed.atom1();
}
