// Mail on its way out, through the operator's SMTP server.
import { createTransport } from "nodemailer";
import { REPLY_LINE } from "../../formats/mail/reply.ts";
import type { Delivery } from "../../store/outbox.ts";
import type { SubscriptionRow } from "../../store/schema.ts";
import type { Hall } from "../hall.ts";
import type { Sender } from "./courier.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
  unsubscribe?: string;
  /** The id of the mail that it answers, or "" if that had none. */
  answers?: string;
}

type Outward = Pick<Hall, "options" | "address">;

const PATIENCE = 30_000;

export function replyAddress({ options }: Outward, { reply }: Pick<SubscriptionRow, "reply">): string | undefined {
  return options.replyAddress?.replace("@", `+${reply}@`);
}

export function mailTo(
  hall: Outward,
  subscription: SubscriptionRow,
  { subject, text, answers }: Omit<Mail, "to">,
): Delivery {
  const { id, game, address: to } = subscription;
  const replyTo = replyAddress(hall, subscription);
  const footer = `Open the game: ${hall.address()}/games/${game}\nStop or change these mails: ${hall.address()}/mail/${id}`;
  const message: Mail = {
    to,
    subject: subject.replace(/\s+/g, " ").slice(0, 200),
    text: [replyTo && REPLY_LINE, text, footer].filter(Boolean).join("\n\n"),
    replyTo,
    unsubscribe: `${hall.address()}/api/v1/mail/${id}/stop`,
    answers,
  };
  return { channel: "mail", lane: id, message };
}

export function mailSender({ options, address }: Outward, smtpUrl: string): Sender<Mail> {
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: PATIENCE,
    greetingTimeout: PATIENCE,
    socketTimeout: PATIENCE,
  });
  return async ({ to, subject, text, replyTo, unsubscribe, answers }, { id }) => {
    const { hostname } = new URL(address());
    const oneClick = unsubscribe && {
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribe}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    };
    try {
      await transport.sendMail({
        from: options.mailFrom ?? `Nomic Hall <nomic@${hostname}>`,
        to: { name: "", address: to },
        // The same on a second try, so that a mailbox which got the first can tell.
        messageId: `<${id}@${hostname}>`,
        subject,
        text,
        replyTo,
        inReplyTo: answers,
        references: answers,
        headers: {
          "Auto-Submitted": answers === undefined ? "auto-generated" : "auto-replied",
          "X-Auto-Response-Suppress": "All",
          ...oneClick,
        },
      });
      return {};
    } catch (thrown) {
      const {
        responseCode = 0,
        command,
        response = "",
      } = thrown as { responseCode?: number; command?: string; response?: string };
      // Any other failure is the operator's to mend, and the mail can wait. So can a refusal to relay.
      const isFinal =
        responseCode >= 550 && (command === "RCPT TO" || command === "DATA") && !/\b5\.7\.\d|relay/i.test(response);
      return {
        problem: isFinal ? `It was refused: ${response}` : "The mail server cannot be reached. The hall keeps trying.",
        cause: thrown as Error,
        isFinal,
      };
    }
  };
}
