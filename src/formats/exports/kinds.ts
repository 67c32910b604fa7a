const TEXT = "text/plain; charset=utf-8";

export const EXPORTS = {
  archive: { ending: ".nomic", type: "application/octet-stream" },
  "whole-archive": { ending: ".nomic", type: "application/octet-stream" },
  markdown: { ending: "-rules.md", type: "text/markdown; charset=utf-8" },
  text: { ending: "-rules.txt", type: TEXT },
  agora: { ending: "-logical-ruleset.txt", type: TEXT },
  scores: { ending: "-scores.csv", type: "text/csv; charset=utf-8" },
  site: { ending: "-site.zip", type: "application/zip" },
} as const;

export type ExportKind = keyof typeof EXPORTS;
export const EXPORT_KINDS = Object.keys(EXPORTS) as ExportKind[];
