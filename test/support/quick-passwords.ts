// A password takes a third of a second to hash, on purpose. Halls inside a test process use the same scrypt with less
// work. The built server, which runs in a process of its own, pays in full.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { scrypt } = crypto;
let cheaper = { N: 64 };
crypto.scrypt = (password, salt, length, options, done) =>
  scrypt(password, salt, length, { ...options, ...cheaper }, done);
syncBuiltinESMExports();

export async function atFullCost(work) {
  const usual = cheaper;
  cheaper = {};
  await work().finally(() => {
    cheaper = usual;
  });
}
