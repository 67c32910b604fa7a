// Telling other programs what a spectator can see. Calls are signed as standardwebhooks.com describes.
import { createHmac } from "node:crypto";
import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { useAgent as agentFor } from "request-filtering-agent";
import { describeEntry, describeRow } from "../../formats/describe.ts";
import type { News } from "../../game/views/news.ts";
import type { GameView } from "../../game/views/types.ts";
import { inWords } from "../../kernel/shared/show.ts";
import type { WebhookRow } from "../../store/schema.ts";
import type { ServerOptions } from "../options.ts";
import type { Outcome } from "./courier.ts";

export interface Bulletin extends Pick<News, "entries" | "opened"> {
  game: { id: string; title: string; link: string };
  waiting: GameView["waiting"];
}

interface Chat {
  length: number;
  /** Between messages, in milliseconds. */
  rest: number;
  plain(text: string): string;
  body(text: string): object;
}

const PATIENCE = 15_000;
const LONGEST_REST = 3_600_000;
/** Of one bulletin. The rest is behind its link. */
const MOST_MESSAGES = 5;
const SUPPRESS_EMBEDS = 4;

const CHATS: Record<string, Chat | undefined> = {
  discord: {
    length: 2_000,
    rest: 2_000,
    plain: (text) => text.replace(/[\\*_~`|<>[\]#@]/g, "\\$&"),
    body: (content) => ({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  },
  slack: {
    length: 4_000,
    rest: 1_000,
    plain: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    body: (text) => ({ text, mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false }),
  },
};

export function formatFor({ hostname }: URL): WebhookRow["format"] {
  return /(^|\.)discord(app)?\.com$/.test(hostname) ? "discord" : hostname === "hooks.slack.com" ? "slack" : "json";
}

/** Broken between lines where it can be, and never within an escape or a character. */
function messagesOf(text: string, link: string, { length, plain }: Chat): string[] {
  const more = `\n… ${link}`;
  const room = length - more.length;
  const messages = [""];
  for (const line of text.split(/(?<=\n)/)) {
    const whole = plain(line);
    for (const piece of whole.length <= room ? [whole] : [...line].map(plain)) {
      if ((messages.at(-1) as string).length + piece.length > room) {
        if (messages.length === MOST_MESSAGES) return messages.with(-1, messages.at(-1) + more);
        messages.push("");
      }
      messages[messages.length - 1] += piece;
    }
  }
  return messages.filter((message) => message.trim() !== "");
}

export function bodiesOf(format: WebhookRow["format"], bulletin: Bulletin, greeting?: string): object[] {
  const { game, entries, opened, waiting } = bulletin;
  const text = [
    game.title,
    ...(greeting ? [greeting] : []),
    ...entries.map((entry) => describeEntry(entry)),
    ...opened.map(describeRow),
    ...waiting.map(({ label, players }) => `Waiting for ${inWords(players)}: ${label}.`),
  ].join("\n");
  const chat = CHATS[format];
  if (!chat) return [{ type: greeting ? "game.followed" : "game.moved", game, entries, waiting, text }];
  return messagesOf(greeting || opened.length > 0 ? `${text}\n${game.link}` : text, game.link, chat).map(chat.body);
}

function post(
  { url, secret }: WebhookRow,
  id: string,
  body: string,
  { privateWebhooks }: ServerOptions,
): Promise<IncomingMessage> {
  const timestamp = Math.floor(Date.now() / 1_000);
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  const headers = {
    "content-type": "application/json",
    "user-agent": "Nomic Hall",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
  // The agent checks the address that it connects to, so a name cannot pass the check and then point elsewhere.
  const agent = agentFor(url, { allowPrivateIPAddress: privateWebhooks ?? false });
  return new Promise((answered, failed) => {
    const call = (url.startsWith("https:") ? https : http)(url, {
      method: "POST",
      headers,
      agent,
      signal: AbortSignal.timeout(PATIENCE),
    });
    call
      .on("error", failed)
      .on("response", (response) => answered(response.destroy()))
      .end(body);
  });
}

/** Redirects are not followed, and nothing of the answer is read but its status and its rate limit. */
export async function callWebhook(
  webhook: WebhookRow,
  id: string,
  body: object,
  options: ServerOptions,
): Promise<Outcome> {
  let response: IncomingMessage;
  try {
    response = await post(webhook, id, JSON.stringify(body), options);
  } catch (thrown) {
    const isPrivate = /is not allowed/.test((thrown as Error).message);
    return { problem: isPrivate ? "It is a private address, which this hall does not call." : "It cannot be reached." };
  }
  const { statusCode: status = 0, headers } = response;
  const asked =
    headers["retry-after"] ?? (headers["x-ratelimit-remaining"] === "0" ? headers["x-ratelimit-reset-after"] : 0);
  const wait = Number(asked) * 1_000 || Date.parse(String(asked)) - Date.now() || 0;
  const rest = Math.ceil(Math.min(Math.max(wait, CHATS[webhook.format]?.rest ?? 0), LONGEST_REST));
  if (status >= 200 && status < 300) return { rest };
  return {
    problem: `It answered with the status ${status}.`,
    rest,
    isFinal: status < 500 && status !== 408 && status !== 429,
  };
}
