// Structure decides what is a rule. These words only say what a heading or a tag means.

function wordsOf(choices: string): RegExp {
  return new RegExp(`(?<![\\p{Script=Latin}\\p{Script=Cyrillic}])(?:${choices})`, "iu");
}

const RULE =
  "rule|règle|regle|regel|regla|regra|regola|regulo|reguła|zasada|pravidlo|sääntö|szabály|kural|правило|ルール|規則|规则|규칙";
export const RULE_LABEL: RegExp = new RegExp(`^(?:${RULE})$`, "iu");
export const RULES: RegExp = wordsOf(
  `${RULE}|metarule|regol|regul|pravidl|säännö|правил|constitution|laws?\\b|lois\\b|statut|[sf]lr\\b`,
);
export const GROUP_LABEL: RegExp = /^(?:section|part|chapter|title|chapitre|teil|abschnitt|kapitel|capítulo|глава)$/iu;
/** What may be numbered in the place of rules, or above them. */
export const PART_LABEL: RegExp =
  /^(?:§+|第|제|r|art|article|artikel|artículo|articolo|artigo|статья|law|clause|section|part|chapter|title|chapitre|teil|abschnitt|kapitel|capítulo|глава)$/iu;

const IMMUTABLE = wordsOf(
  "imm?utab|immuab|inmutab|imutáv|unveränder|unabänder|unwandel|onverander|onwijzig|oföränder|niezmien|neměn|nezměn|" +
    "muuttumat|неизмен|незмін|(?:non|not|un)[- ]?(?:mutab|modifiab|changeab|amendab)|不変|不可变|不可變|変更不|불변",
);
const MUTABLE = wordsOf(
  "mutab|muab|mutáv|modifiab|changeab|veränder(?:bar|lich)|änderbar|wandelbar|veranderl|veranderb|wijzigb|föränder|" +
    "zmienn|měniteln|proměn|změniteln|muuttuv|изменя|изменч|змінн|可変|可变|可變|変更可|가변",
);
export const REPEALED: RegExp = wordsOf(
  "repealed|revoked|rescinded|graveyard|abrog[éa]|aufgehoben|derogad|revogad|ingetrokken|uchylon|zrušen|отмен[её]н|廃止|废除|폐지",
);
export const UNADOPTED: RegExp =
  /^(?:(?:pending|open|rejected|failed|defeated) (?:proposals|rule[- ]changes)|(?:proposed|rejected) rules):?$/i;
export const HISTORY: RegExp =
  /^(?:(?:rule |amendment |revision )?history|change ?log|historique|historial?|geschichte|verlauf|история|履歴)$/iu;

export const CONTENTS: RegExp =
  /^(?:(?:table of )?contents?|toc|index|table des matières|sommaire|inhalt(?:sverzeichnis)?|inhoud|[íi]ndice|contenidos?|sumário|obsah|spis treści|содержание|оглавление|目次|目录|목차)$/iu;
export const PLAYERS: RegExp = wordsOf(
  "player|participant|member|citizen|roster|score|points|standings|leaderboard|joueu|spieler|punkte|jugador|jogador|" +
    "giocator|speler|gracz|hráč|игрок|участник|プレイヤー|参加者|玩家",
);
export const LICENCE: RegExp = wordsOf(
  "(?:un)?licen[cs]|licenz|licenç|lizenz|copyright|copying|©|creative commons|all rights reserved|лицензи|ライセンス|著作権|许可",
);
export const PREAMBLE: RegExp =
  /^(?:about(?: this \p{L}+)?|introduction|intro|preamble|preface|foreword|what is (?:this|nomic)\??|einleitung|introducción|введение|はじめに)$/iu;

/** Null if the words say neither, or both. */
export function mutabilityIn(words: string): boolean | null {
  const fixed = IMMUTABLE.test(words);
  const free = MUTABLE.test(fixed ? words.replace(new RegExp(IMMUTABLE, "giu"), "x") : words);
  return fixed === free ? null : free;
}

/** Whether the words are a heading such as “I. Immutable Rules”. */
export function isKindOfRules(words: string): boolean {
  if (
    words.length > 70 ||
    words.trim().split(/\s+/).length > 6 ||
    /^\s*\p{Ll}|\bis\b|\bare\b|[.:] *\S+[.:]$/u.test(words)
  )
    return false;
  return RULES.test(words) && (mutabilityIn(words) !== null || REPEALED.test(words));
}
