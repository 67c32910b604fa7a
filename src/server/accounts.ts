// Accounts, guests, sessions and API tokens, all from better-auth. Its own routes are not mounted: the hall's call it.
import { hash } from "node:crypto";
import { apiKey } from "@better-auth/api-key";
import { type Auth, betterAuth } from "better-auth";
import { anonymous } from "better-auth/plugins";
import { enqueue } from "../store/outbox.ts";
import { mergePeople } from "../store/seating.ts";
import { secretNamed } from "../store/secrets.ts";
import type { Store } from "../store/store.ts";
import type { Mail } from "./notices/mailer.ts";
import type { ServerOptions } from "./options.ts";

const DAY_IN_SECONDS = 86_400;
const RESET_LASTS = 3_600_000;

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

/** Without mail, the link goes to whoever runs the hall, to pass on. */
async function sendResetLink(
  { db, clock }: Store,
  { smtpUrl }: ServerOptions,
  to: string,
  link: string,
): Promise<void> {
  if (smtpUrl === undefined) return console.log(`Password reset for ${to}, good for an hour: ${link}`);
  const message: Mail = {
    to,
    subject: "Reset your Nomic Hall password",
    text: `Open this link within an hour to choose a new password:\n\n${link}\n\nIf you did not ask for it, you can ignore this message.`,
  };
  await enqueue(db, clock(), { channel: "mail", lane: to, message, lasts: RESET_LASTS });
}

type Options = Parameters<typeof betterAuth>[0] & {
  plugins: [ReturnType<typeof anonymous>, ReturnType<typeof apiKey>];
};
export type Accounts = Auth<Options>;

export async function openAccounts(store: Store, options: ServerOptions, address: () => string): Promise<Accounts> {
  const { db } = store;
  const secret = await secretNamed(db, "sessions");
  return betterAuth<Options>({
    secret,
    baseURL: options.url ?? "http://localhost",
    database: { db, type: "sqlite" },
    telemetry: { enabled: false },
    logger: { disabled: true },
    // A guest has nothing but this cookie, and a game by mail may be quiet for months.
    session: { expiresIn: 365 * DAY_IN_SECONDS, updateAge: DAY_IN_SECONDS, freshAge: 0 },
    advanced: {
      // Browsers share cookies between ports, so two halls on one computer need different names.
      cookiePrefix: `nomic-${hash("sha256", secret).slice(0, 6)}`,
      useSecureCookies: options.url?.startsWith("https:") ?? false,
      ipAddress: { disableIpTracking: true },
    },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
      revokeSessionsOnPasswordReset: true,
      // Not awaited, so that the time taken does not tell whether an address has an account.
      sendResetPassword: async ({ user, token }) =>
        void sendResetLink(store, options, user.email, `${address()}/reset#${token}`).catch((problem: Error) =>
          console.error(`A password reset could not be mailed: ${problem.message}`),
        ),
    },
    plugins: [
      anonymous({
        onLinkAccount: ({ anonymousUser, newUser }) => mergePeople(db, anonymousUser.user.id, newUser.user.id),
      }),
      apiKey({
        defaultPrefix: "nomic_",
        rateLimit: { enabled: false },
        maximumNameLength: 60,
        startingCharactersConfig: { charactersLength: 10 },
      }),
    ],
  });
}
