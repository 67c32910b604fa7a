// A guess at whether verse rhymes abab, from how its last words are pronounced.
import type { Game } from "./empire.ts";

/** Verse can be set out a line at a time, or run together with slashes. */
function lastWords(verse: string): string[] {
  return verse
    .replaceAll("’", "'")
    .split(/\n|\s\/+\s/)
    .flatMap((line) => line.match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu)?.at(-1) ?? []);
}

/** What must match in a rhyme: the sounds from a word's last stressed vowel on. */
function endings(game: Game, word: string): string[] {
  return game.pronounce(word).map((spoken) => {
    const sounds = spoken.split(" ");
    const stressed = sounds.findLastIndex((sound) => /[12]/.test(sound));
    const from = stressed >= 0 ? stressed : sounds.findLastIndex((sound) => /0/.test(sound));
    return sounds.slice(from).join(" ").replace(/\d/g, "");
  });
}

export function rhymeHint(game: Game, verse: string): string {
  const words = lastWords(verse);
  if (words.length === 0 || words.length % 4 !== 0)
    return `It has ${words.length} ${words.length === 1 ? "line" : "lines"}, and abab goes in fours.`;
  const pairs = words.flatMap((word, at) => (at % 4 < 2 ? [[word, words[at + 2] as string] as const] : []));
  const sounds = (word: string): string[] => endings(game, word);
  const clash = pairs.find(
    ([a, b]) => sounds(a).length > 0 && sounds(b).length > 0 && !sounds(a).some((ending) => sounds(b).includes(ending)),
  );
  if (clash) return `“${clash[0]}” and “${clash[1]}” do not seem to rhyme.`;
  const unknown = words.find((word) => sounds(word).length === 0);
  if (unknown) return `The dictionary does not have “${unknown}”, so it cannot say whether this rhymes.`;
  const heard = pairs.slice(0, 2).map(([a, b]) => `“${a}” with “${b}”`);
  return `It seems to rhyme abab: ${heard.join(", and ")}.`;
}
