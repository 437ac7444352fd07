// Lists the features that scripts use. Types tell `set.union` from a `union` of the client's own.

import ts from "typescript";
import { lookUp } from "./support.js";

/** @import { Use } from "./support.js" */

const OPTIONS = {
  allowJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};

/** TypeScript's names, where MDN has another. */
const MDN_NAMES = [
  [/^Readonly|Constructor$/, ""],
  [/^(IteratorObject|(Array|Map|Set|String|RegExpString)Iterator)$/, "Iterator"],
  [/^Console$/, "console"],
];

const REGEXP_SYNTAX = {
  "javascript.builtins.RegExp.unicodeSets": /\/[a-z]*v[a-z]*$/,
  "javascript.regular_expressions.modifier": /(?<!\\)\(\?[ims-]+:/,
  "javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups":
    /(\(\?<\w+>).*\1/,
};

/** @type {(files: string[], paths: ts.MapLike<string[]>) => (file: string) => Use[]} */
export function readScripts(files, paths) {
  const program = ts.createProgram(files, { ...OPTIONS, paths });
  const checker = program.getTypeChecker();

  /** True also of what is too new for TypeScript to know. */
  const isBuiltIn = (symbol) =>
    !symbol?.declarations?.length ||
    symbol.declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  /** The built-in types that a value is, with those that they extend. @returns {string[]} */
  function namesOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const apparent = checker.getApparentType(type);
    if (apparent.isUnionOrIntersection()) return namesOf(apparent);
    const { symbol } = apparent;
    const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
    const own = symbol && isBuiltIn(symbol) ? [symbol.name] : [];
    return [...own, ...bases.flatMap(namesOf)].map((name) =>
      MDN_NAMES.reduce((name, [from, to]) => name.replace(from, to), name),
    );
  }

  /** @param {ts.Node} owner @param {string} name */
  function member(owner, name) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(owner));
    if (!isBuiltIn(type.getProperty(name))) return [];
    if (type.flags & ts.TypeFlags.Any && !global(owner.getText()).length) return untyped(name);
    const names = namesOf(type);
    if (names.includes("globalThis") || names.includes("Window")) return global(name);
    const ids = names.flatMap((type) => [
      `api.${type}.${name}`,
      `javascript.builtins.${type}.${name}`,
      ...(/^(Big)?(Int|Uint|Float)\d/.test(type) ? [`javascript.builtins.TypedArray.${name}`] : []),
    ]);
    const text = owner.getText();
    const statics = [`api.${text}.${name}_static`, `javascript.builtins.${text}.${name}`];
    return nearest([...statics, ...ids]);
  }

  /** @param {ts.Node} node @returns {string[]} */
  function featuresOf(node) {
    const { parent } = node;
    if (ts.isIdentifier(node)) {
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        return isTested(parent) ? [] : member(parent.expression, node.text);
      }
      if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
        return ts.isObjectBindingPattern(parent.parent) ? member(parent.parent, node.text) : [];
      }
      const isValue = parent.name !== node && parent.propertyName !== node;
      const ids = isValue && !isTested(node) ? global(node.text) : [];
      return ids.length && isBuiltIn(checker.getSymbolAtLocation(node)) ? ids : [];
    }
    if (ts.isRegularExpressionLiteral(node)) return regExpFeatures(node.text);
    if (node.expression?.text === "RegExp" && node.arguments) {
      const [pattern = "", flags = ""] = node.arguments.map((argument) => argument.text);
      return regExpFeatures(`/${pattern}/${flags}`);
    }
    if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
    if (node.expression?.kind === ts.SyntaxKind.ImportKeyword && node.arguments?.length > 1) {
      return ["javascript.statements.import.import_attributes"];
    }
    if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
      return ["javascript.statements.using"];
    }
    return [];
  }

  return (file) => {
    const source = program.getSourceFile(file);
    const uses = [];
    const visit = (/** @type {ts.Node} */ node) => {
      for (const id of featuresOf(node)) {
        uses.push({ id, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      }
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
    return uses;
  };
}

/** @type {(ids: string[]) => string[]} */
const nearest = (ids) => ids.filter(lookUp).slice(0, 1);

/** @type {(name: string) => string[]} */
const global = (name) =>
  nearest([`javascript.builtins.${name}`, `api.Window.${name}`, `api.${name}`]);

/** A value of unknown type is taken for an element or a set, unless the name is too common. */
const untyped = (/** @type {string} */ name) =>
  /^([a-z]+[A-Z]|union$|intersection$|difference$)/.test(name)
    ? nearest(
        ["api.Element", "api.HTMLElement", "javascript.builtins.Set"].map(
          (type) => `${type}.${name}`,
        ),
      )
    : [];

/** @type {(literal: string) => string[]} */
const regExpFeatures = (literal) =>
  Object.keys(REGEXP_SYNTAX).filter((id) => REGEXP_SYNTAX[id].test(literal));

/** As in `typeof a.b` and `a.b?.()`. A bare `b?.()` throws where `b` is missing. */
const isTested = (/** @type {ts.Node} */ node) =>
  ts.isTypeOfExpression(node.parent) ||
  (!ts.isIdentifier(node) && node.parent.expression === node && !!node.parent.questionDotToken);
