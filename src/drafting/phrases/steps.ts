// The joints of a sentence: if, otherwise, let and later, and the words for what is in scope.
import type { Glossary } from "../../kernel/shared/protocol.ts";
import { type Kind, kindOf, schemaOf } from "../language/kinds.ts";
import { condition, grouped, type Phrase, phrase, type Scope, type Variable, value } from "../language/phrase.ts";
import { print } from "../language/print.ts";
import { DraftingError, wordsOf } from "../language/tokens.ts";
import {
  binary,
  block,
  call,
  type Expression,
  fitted,
  indented,
  not,
  objectOf,
  quoted,
} from "../writing/expression.ts";
import { actName } from "../writing/names.ts";
import type { Writer } from "../writing/writer.ts";

/** What comes under a step is no longer at the head of its move. */
function within(_: unknown, scope: Scope): Scope {
  return { ...scope, context: scope.answer ? "answer" : "effects" };
}

export function nameIn(hole: { literal?: string } | undefined): string {
  const name = wordsOf(hole?.literal ?? "");
  if (name === "") throw new DraftingError("Fill in the name.");
  return name;
}

export function letting(kind: Kind): Phrase {
  return phrase("step", `let the {name} be {${kind}}`, {
    group: "Giving something a name",
    introduces: ([name]) => ({ words: wordsOf(name?.literal ?? "") || "thing", kind }),
    write([name, meant], { line, known }) {
      const { code, maybe, fraction, schema } = meant as Expression;
      nameIn(name);
      known.set(line.introduced as Variable, { maybe, fraction, schema });
      return [`const ${line.introduced?.name} = ${code};`];
    },
  });
}

/** Declares an act that only announces, so that any number of rules can share its name. Each hears only its own. */
export function onOwnAct(writer: Writer, act: string, handler: Parameters<Writer["file"]["add"]>[1]): void {
  if (!writer.file.get("acts", act)) writer.file.set(["acts", act], "{}");
  writer.file.add(["after", act], { ...handler, body: ["if (game.doer !== game.rule) return;", ...handler.body] });
}

export function freshAct({ file }: Writer, words: string): string {
  let act = actName(words);
  for (let count = 2; file.get("acts", act); count++) act = `${actName(words)}-${count}`;
  return act;
}

/** The timer carries whatever the lines under it use. With `restarts`, setting it again for the same things moves it. */
function postponed(at: string, restarts: boolean, writer: Writer): string[] {
  const { file, line, frame, those } = writer;
  if (!frame.mayAct) throw new DraftingError("Nothing can be put off here, since the rules are only being asked.");
  const { body, frame: inner } = writer.framed({}, () => writer.lines());
  const carried = [...line.scope.variables, ...those.values()].filter((each) => inner.used.has(each));
  for (const each of carried) frame.used.add(each);

  const act = freshAct(
    writer,
    [line.text.replace(/ without this.*|[“"].*/i, ""), ...carried.map(({ kind }) => kind.split(":").at(-1))].join(" "),
  );
  const types = carried.map(({ name, kind }): [string, string] => [
    name,
    file.type({ ...schemaOf(kind), optional: true }),
  ]);
  const given = carried.map(({ name }): [string, string] => [name, name]);
  if (!restarts) {
    file.set(["fields", "timersSet"], file.type({ kind: "integer", initial: 0 }));
    types.push(["timer", file.type({ kind: "integer", optional: true })]);
    given.push(["timer", "++game.state.timersSet"]);
  }
  file.set(["acts", act], types.length > 0 ? `{ input: ${objectOf(types)} }` : "{}");
  const stillThere = carried.flatMap(({ name, kind }) =>
    kind.startsWith("row:") ? `if (${name} && !game.table(${quoted(kind.slice(4))}).get(${name}.key)) return;` : [],
  );
  onOwnAct(writer, act, {
    comment: line.text,
    inputs: carried.map(({ name }) => name),
    body: [...stillThere, ...body],
  });
  return [`${call("game.schedule", at, quoted(act), ...(given.length > 0 ? [objectOf(given)] : [])).code};`];
}

const fromNow = (length: Expression | undefined): string =>
  fitted(binary({ code: "game.now" }, "+", length as Expression), { kind: "time" });

export const STEPS: Phrase[] = [
  ...grouped("If", [
    phrase("step", "if {condition}", {
      means: { name: "if" },
      opens: within,
      write: ([holds], writer) => block(`if (${holds?.code})`, writer.lines()),
    }),
    phrase("step", "unless {condition}", {
      means: { name: "if" },
      opens: within,
      write: ([holds], writer) => block(`if (${not(holds as Expression).code})`, writer.lines()),
    }),
    phrase("step", "otherwise", {
      means: { name: "otherwise" },
      opens: within,
      write: (_, writer) => ["else {", ...indented(writer.lines()), "}"],
    }),
    phrase("step", "{number<1} time~times over", {
      opens: within,
      write([count], writer) {
        const rounds = fitted(count as Expression, { kind: "integer" });
        return [`for (const _ of Array.from({ length: ${rounds} })) {`, ...indented(writer.lines()), "}"];
      },
    }),
  ]),
  ...grouped("Later", [
    phrase("effect", "after {duration}", {
      opens: within,
      write: ([length], writer) => postponed(fromNow(length), false, writer),
    }),
    phrase("effect", "after {duration} without this happening again", {
      opens: within,
      write: ([length], writer) => postponed(fromNow(length), true, writer),
    }),
    phrase("effect", "at {time}", {
      opens: within,
      write: ([time], writer) =>
        postponed(fitted(binary(time as Expression, "??", { code: "0" }), { kind: "time" }), false, writer),
    }),
  ]),
];

/** Why something is not allowed: in the rule's own words, unless it gives others. */
export function reasonFor([holds, told]: Expression[], { reader }: Writer, opening: string): string {
  return told?.code ?? quoted(`${opening} ${holds?.node && print(holds.node, reader.lexicon.blanks)}.`);
}

export const PROVISOS: Phrase[] = grouped("Only if", [
  ...["only if {condition}", "only if {condition} , or else they are told {text}"].map((template) =>
    phrase("proviso", template, {
      write: (holes, writer) =>
        block(`if (${not(holes[0] as Expression).code})`, [
          writer.frame.stop(reasonFor(holes, writer, "That is allowed only if")),
        ]),
    }),
  ),
  ...["if {condition}", "if {condition} , and they are told {text}"].map((template) =>
    phrase("ban", template, {
      write: (holes, writer) =>
        block(`if (${holes[0]?.code})`, [writer.frame.stop(reasonFor(holes, writer, "That is not allowed if"))]),
    }),
  ),
  phrase("ban", "unless {condition}", {
    write: (holes, writer) =>
      block(`if (${not(holes[0] as Expression).code})`, [
        writer.frame.stop(reasonFor(holes, writer, "That is allowed only if")),
      ]),
  }),
]);

function variablePhrases(variable: Variable): Phrase[] {
  const { words, kind, schema } = variable;
  const read = (_: unknown, writer: Writer): Expression => writer.variable(variable);
  const details = { standing: "local" as const, group: "In this sentence", schema };
  const others = (_: unknown, writer: Writer): Expression =>
    call("game.players.filter", `(item) => item !== ${read(_, writer).code}`);
  if (words === "player" && kind === "player")
    return [
      value(kind, ["the player", "they", "them"], read, details),
      value("list:player", ["the? other players", "each|each|every other player"], others, { group: details.group }),
    ];
  if (kind !== "condition") return [value(kind, `the ${words}`, read, details)];
  return [
    condition(`the ${words} is yes`, read, details),
    condition(`the ${words} is no`, (_, writer) => not(read(_, writer)), details),
  ];
}

function answerPhrases({ schema, hasUsual }: NonNullable<Scope["answer"]>, glossary: Glossary): Phrase[] {
  const kind = kindOf(schema, glossary) ?? "";
  const answer = (template: string, code: (given: Expression) => string): Phrase =>
    phrase("answer", template, { schemas: [schema], write: ([given]) => [`return ${code(given as Expression)};`] });
  const usual = (): Expression => ({ code: "below()", schema, maybe: kind === "player" || undefined });
  const answers =
    kind === "condition"
      ? [
          answer("the answer is yes", () => "true"),
          answer("the answer is no", () => "false"),
          answer("the answer is whether {condition}", (holds) => call("Boolean", holds).code),
        ]
      : [
          answer(`the answer is {${kind}${kind.startsWith("list:") ? "+" : ""}}`, (given) =>
            fittedAnswer(given, schema),
          ),
        ];
  if (!hasUsual) return grouped("Answering", answers);
  const below =
    kind === "condition" ? condition("the usual answer is yes", usual) : value(kind, "the usual answer", usual);
  return [...grouped("Answering", answers), { ...below, group: "In this sentence" }];
}

/** An answer that is nobody, or an empty choice, is no answer, and leaves the question to other rules. */
function fittedAnswer(given: Expression, schema: NonNullable<Scope["answer"]>["schema"]): string {
  const mayBeNone = given.maybe || (schema.kind === "choice" && given.literal === undefined);
  return mayBeNone ? binary(given, "||", { code: "undefined" }).code : fitted(given, schema);
}

export function phrasesIn({ variables, answer }: Scope, glossary: Glossary): Phrase[] {
  // A later name hides an earlier one.
  const visible = [...new Map(variables.map((each) => [each.words.toLowerCase(), each])).values()];
  return [...visible.flatMap(variablePhrases), ...(answer ? answerPhrases(answer, glossary) : [])];
}
