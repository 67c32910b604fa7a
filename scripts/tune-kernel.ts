// Two changes to the bundled kernel that make up for QuickJS's lack of an optimiser. Neither alters what it does.
import { createRequire } from "node:module";
import type TypeScript from "typescript";

// Required, because tsx would take seconds to read it as an import.
const ts = createRequire(import.meta.url)("typescript") as typeof TypeScript;

type Node = TypeScript.Node;

function descendants(root: Node): Node[] {
  const found: Node[] = [];
  const visit = (node: Node): void => {
    found.push(node);
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return found;
}

function namesIn(node: Node): string[] {
  return [node, ...descendants(node)].filter(ts.isIdentifier).map(({ text }) => text);
}

/**
 * The bundler has made sure that no name shadows another. So `var` would differ only where a closure holds a variable
 * of an inner block, or where one is declared with no value.
 */
function couldBeVar(list: TypeScript.VariableDeclarationList): boolean {
  const owner = ts.findAncestor(list, ts.isFunctionLike);
  if (!owner || !(list.flags & (ts.NodeFlags.Let | ts.NodeFlags.Const))) return false;
  const isOutermost = ts.isVariableStatement(list.parent) && list.parent.parent.parent === owner;
  if (isOutermost) return true;
  if (list.declarations.some(({ initializer }) => !initializer)) return false;
  const held = new Set(descendants(owner).filter(ts.isFunctionLike).flatMap(namesIn));
  return !list.declarations.some(({ name }) => namesIn(name).some((each) => held.has(each)));
}

/** As far as the first that is not known in advance. */
function keysOf({ properties }: TypeScript.ObjectLiteralExpression): string[] {
  const keys = properties.map(({ name }) => (name && ts.isIdentifier(name) ? name.text : ""));
  return keys.includes("") ? keys.slice(0, keys.indexOf("")) : keys;
}

export interface Tuned {
  /** With `var` where it can stand for `let` or `const`, which QuickJS checks at every use. */
  script: string;
  /** The keys of the objects that its functions make, for src/kernel/run/shapes.ts. */
  shapes: string[][];
}

export function tuneKernel(bundle: string): Tuned {
  const nodes = descendants(ts.createSourceFile("kernel.js", bundle, ts.ScriptTarget.Latest, true));
  let script = bundle;
  for (const list of nodes.filter(ts.isVariableDeclarationList).filter(couldBeVar).reverse()) {
    script = `${script.slice(0, list.getStart())}var${script.slice(list.declarations.pos)}`;
  }
  // The outermost function is the bundle itself, whose objects are made once.
  const isRepeated = (node: Node): boolean =>
    ts.findAncestor(ts.findAncestor(node, ts.isFunctionLike)?.parent, ts.isFunctionLike) !== undefined;
  const shapes = nodes.filter(ts.isObjectLiteralExpression).filter(isRepeated).map(keysOf);
  return { script, shapes: [...new Map(shapes.map((keys) => [keys.join(), keys])).values()] };
}
