// "nomic-hall/rule": what rule files import.
export * from "./kernel/api/index.ts";
