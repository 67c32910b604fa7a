// A phrase as words to tap: each opens a menu of whatever else could stand there.
import { Fragment, type ReactNode, useState } from "react";
import { isBlank, thoseIn } from "../../drafting/language/chart.ts";
import { itemOf, type Kind } from "../../drafting/language/kinds.ts";
import type { Lexicon } from "../../drafting/language/lexicon.ts";
import { type Hole, isHole, type Node } from "../../drafting/language/phrase.ts";
import { formOf, joined, needsBrackets, print } from "../../drafting/language/print.ts";
import { tokenise } from "../../drafting/language/tokens.ts";
import { chosenOver, menuFor, optionsIn } from "../../drafting/menus.ts";
import { capitalised } from "../../kernel/shared/show.ts";

export interface PhraseProps {
  node: Node;
  /** Whatever fits one of these can take its place. */
  holes: Hole[];
  lexicon: Lexicon;
  those: readonly Kind[];
  /** Its place in the part, which outlasts a change of phrase. */
  path: string;
  /** What it is called in its form, if that says more than its kind. */
  label?: string;
  /** The only texts that make sense here. */
  options?: readonly string[];
  /** The words before it, for agreement. With none, it starts a line. */
  before?: string;
  onChange(node: Node): void;
}

/** The phone's own picker, laid over words that can wrap. */
function Chooser({
  node,
  holes,
  lexicon,
  those,
  path,
  label,
  onChange,
  children,
}: PhraseProps & { children: ReactNode }): ReactNode {
  const menu = menuFor(holes, lexicon, those);
  const entries = [...menu.values()].flat();
  const what = label ?? (node.kind === "line" ? "what it says" : lexicon.blanks.get(holes[0]?.kind ?? ""));
  const listed = (group: string): ReactNode =>
    menu.get(group)?.map((entry) => (
      <option key={entries.indexOf(entry)} value={entries.indexOf(entry)}>
        {entry.label}
      </option>
    ));
  return (
    <span className={isBlank(node) ? "chooser blank" : "chooser"}>
      <span aria-hidden>{children}</span>
      <select
        data-path={path}
        aria-label={isBlank(node) ? `Choose ${what}` : `Change “${print(node, lexicon.blanks)}”`}
        value={entries.findIndex(({ phrase }) => phrase === node.phrase)}
        onChange={({ target }) => {
          const { phrase } = entries[Number(target.value)] ?? {};
          if (phrase) onChange(chosenOver(node, phrase, lexicon, those));
        }}
      >
        {isBlank(node) && <option value={-1}>{entries.length > 0 ? "Choose…" : "This game has none yet"}</option>}
        {[...menu.keys()].map((group) =>
          group === "" ? (
            <Fragment key={group}>{listed(group)}</Fragment>
          ) : (
            <optgroup key={group} label={group}>
              {listed(group)}
            </optgroup>
          ),
        )}
      </select>
    </span>
  );
}

/** A figure that is half typed is no figure, so the box keeps its own text. */
function Figure({ node, label = "Figure", onChange }: PhraseProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const figureIn = (text: string): string | undefined => {
    const [only, more] = tokenise(text);
    return more || only?.word === "a" ? undefined : only?.numeral;
  };
  const shown = typed !== undefined && figureIn(typed) === node.literal ? typed : (node.literal ?? "");
  return (
    <input
      className="inline figure"
      aria-label={label}
      inputMode="decimal"
      autoComplete="off"
      size={Math.max(2, shown.length)}
      value={shown}
      onChange={({ target: { value } }) => {
        setTyped(value);
        onChange({ kind: "numeral", holes: [], literal: figureIn(value) });
      }}
    />
  );
}

function Quotation({ node, label = "Words", options, onChange }: PhraseProps): ReactNode {
  const text = node.literal ?? "";
  const change = ({ target }: { target: { value: string } }): void =>
    onChange({ kind: "name", holes: [], literal: target.value });
  if (!options)
    return (
      <input
        className="inline"
        aria-label={label}
        autoComplete="off"
        autoCapitalize="off"
        size={Math.max(12, text.length)}
        value={text}
        onChange={change}
      />
    );
  return (
    <select className="inline" aria-label={label} value={options.includes(text) ? text : ""} onChange={change}>
      {!options.includes(text) && <option value="">{text || "Choose…"}</option>}
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

export function PhraseEditor(props: PhraseProps): ReactNode {
  const { node, lexicon, those, label, options, before: preceding, onChange } = props;
  const { kind, phrase, holes } = node;
  if (kind === "numeral") return <Figure {...props} />;
  if (kind === "name") return <Quotation {...props} />;
  if (!phrase)
    return <Chooser {...props}>{kind === "line" ? "Choose what happens" : lexicon.blanks.get(kind)}</Chooser>;

  const shown: ReactNode[] = [];
  let [words, filled, before, isList, hasChooser] = [[] as string[], 0, preceding ?? "", false, false];
  const sayWords = (): void => {
    const text = preceding === undefined && shown.length === 0 ? capitalised(joined(words)) : joined(words);
    if (text)
      shown.push(
        hasChooser ? (
          <span key={`words ${filled}`}>{text}</span>
        ) : (
          <Chooser key="chooser" {...props}>
            {text}
          </Chooser>
        ),
      );
    hasChooser ||= text !== "";
    words = [];
  };
  for (const piece of phrase.patterns[0]?.pieces ?? []) {
    if (!isHole(piece)) {
      words.push(formOf(piece, before, isList));
      continue;
    }
    sayWords();
    const at = filled++;
    const hole = holes[at] as Node;
    const isSole = holes.length === 1 && phrase.value !== undefined;
    const editor = (
      <PhraseEditor
        node={hole}
        holes={[piece]}
        lexicon={lexicon}
        path={`${props.path}.${at}`}
        those={thoseIn(node, at, those)}
        label={isSole && ["name", "numeral"].includes(hole.kind) ? label : undefined}
        options={isSole && hole.kind === "name" ? options : optionsIn(node, at)}
        before={shown.length === 0 ? preceding : before}
        onChange={(next) => onChange({ ...node, holes: holes.with(at, next) })}
      />
    );
    shown.push(
      <span key={at} className={needsBrackets(phrase, piece, hole) ? "hole bracketed" : "hole"}>
        {editor}
      </span>,
    );
    [before, isList] = [print(hole, lexicon.blanks), itemOf(hole.kind) !== undefined];
  }
  sayWords();
  // A figure or a quotation has no words of its own to tap.
  return hasChooser
    ? shown
    : [
        ...shown,
        <Chooser key="chooser" {...props}>
          ▾
        </Chooser>,
      ];
}
