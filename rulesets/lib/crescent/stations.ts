// Stations to tap on, and telling whether two names are the same.

export const WELL_KNOWN: readonly string[] = [
  "Angel",
  "Baker Street",
  "Bank",
  "Barbican",
  "Brixton",
  "Camden Town",
  "Cockfosters",
  "Dollis Hill",
  "Elephant & Castle",
  "Euston",
  "Goodge Street",
  "King's Cross",
  "Marble Arch",
  "Mornington Crescent",
  "Oval",
  "Pimlico",
  "Swiss Cottage",
  "Tooting Bec",
  "Victoria",
  "Waterloo",
];

function bare(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Capitals, spaces and punctuation make no difference. */
export function isSameStation(one: string, other: string): boolean {
  return bare(one) === bare(other);
}
