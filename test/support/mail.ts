import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A real SMTP server on loopback, and the messages that reach it. */
export async function openMailbox() {
  const messages = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onData: (stream, _, done) => void simpleParser(stream).then((message) => done(void messages.push(message)), done),
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  return { messages, smtpUrl: `smtp://127.0.0.1:${server.server.address().port}` };
}
