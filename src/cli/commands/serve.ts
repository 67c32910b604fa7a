import { once } from "node:events";
import { Command, InvalidArgumentError, Option } from "commander";
import { NomicError } from "../../game/errors.ts";
import { type DataOptions, dataOption, withStore } from "../data.ts";
import { print } from "../output.ts";

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

export const serve: Command = new Command("serve")
  .summary("run the web app")
  .description("Run the web app on this computer. Stop it with Ctrl-C; every move made is already saved.")
  .addOption(
    new Option("--port <number>", "the port to listen on, or 0 for any that is free")
      .env("PORT")
      .default(3000)
      .argParser(port),
  )
  .addOption(dataOption())
  .action((options: DataOptions & { port: number }) =>
    withStore(options, async (store) => {
      // Loaded here, so that the other commands start quickly.
      const { buildServer } = await import("../../server/server.ts");
      const server = await buildServer(store);
      try {
        const address = await server
          .listen({ host: "127.0.0.1", port: options.port })
          .catch((problem: NodeJS.ErrnoException) => {
            const cause = problem.code === "EADDRINUSE" ? "is in use" : `cannot be used (${problem.message})`;
            throw new NomicError(`Port ${options.port} ${cause}. Choose another with --port.`);
          });
        print(`Nomic Hall is open at ${address}\nGames are kept in ${options.data}`);
        await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      } finally {
        await server.close();
      }
    }),
  );
