import { randomInt } from "node:crypto";

// No vowels, so that a token spells nothing. 16 of these are 76 bits, so that a link cannot be guessed.
const LETTERS = "bcdfghjkmnpqrstvwxz23456789";
const LENGTH = 16;

export function freshToken(): string {
  return Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join("");
}
