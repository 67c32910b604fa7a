// Gathers the declarations that checking a rule needs into one file, which the editor and `nomic check` both load.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import ts from "typescript";

const options = {
  lib: ["lib.es2023.d.ts"],
  types: [],
  allowImportingTsExtensions: true,
  noEmit: true,
  module: ts.ModuleKind.NodeNext,
};
const program = ts.createProgram(["dist/rule.d.ts"], options);

const files = program.getSourceFiles().map((file): [string, string] => {
  const inDist = relative("dist", resolve(file.fileName)).replaceAll("\\", "/");
  const path = program.isSourceFileDefaultLibrary(file) ? `/standard/${basename(file.fileName)}` : `/api/${inDist}`;
  return [path, readFileSync(file.fileName, "utf8")];
});
writeFileSync("dist/web/rule-types.json", JSON.stringify(Object.fromEntries(files)));
