// Lists the features that a style sheet uses.

import { parse, walk } from "css-tree";
import { idsUnder } from "./support.js";

/** @import { Use } from "./support.js" */

/** MDN files a function under the type that it gives, such as `css.types.color.light-dark`. */
const FUNCTIONS = Map.groupBy(
  idsUnder("css.types").filter((id) =>
    /^css\.types\.((color|gradient|image|basic-shape|transform-function)\.)?[^.]+$/.test(id),
  ),
  (id) => id.split(".").at(-1),
);
FUNCTIONS.set("linear", ["css.types.easing-function.linear-function"]);

/** @type {(text: string) => Use[]} */
export function usesInCss(text) {
  const uses = [];
  /** What each enclosing `@supports` has tested for. */
  const tested = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), {
    enter(node) {
      if (isSupports(node)) tested.push([]);
      const ids = featuresOf(node, this);
      if (this.atrulePrelude && isSupports(this.atrule)) tested.at(-1).push(...ids);
      for (const id of ids.filter((id) => !tested.flat().includes(id))) {
        uses.push({
          id,
          line: node.loc.start.line,
          prefixes: prefixesOf(this.declaration ?? node, this.block),
        });
      }
    },
    leave(node) {
      if (isSupports(node)) tested.pop();
    },
  });
  return uses;
}

const isSupports = (node) => node.type === "Atrule" && node.name === "supports";

/** The prefixes of this declaration's twins, such as `-webkit-user-select`. */
const prefixesOf = ({ property }, block) =>
  ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((sibling) => sibling.property === prefix + property),
  );

/** Ids that the node may have. Those that MDN does not list do no harm. @returns {string[]} */
function featuresOf(node, { rule, atrule, declaration }) {
  const name = `${node.name?.name ?? node.name}`.toLowerCase();
  const property = `css.properties.${declaration?.property}`;
  const nesting = ["css.selectors.nesting"];
  switch (node.type) {
    case "Rule":
      return rule ? nesting : [];
    case "NestingSelector":
      return nesting;
    case "Raw": // the parser reads a nested rule only if it starts with &
      return node.value.includes("{") ? nesting : [];
    case "Atrule":
      return [`css.at-rules.${name}`, ...(rule ? nesting : [])];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${name}`];
    case "FeatureFunction":
      return node.feature === "style"
        ? ["css.at-rules.container.style_queries_for_custom_properties"]
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return name.startsWith("-") ? [] : [`css.selectors.${name}`];
    case "AttributeSelector":
      return [`html.global_attributes.${name}`];
    case "Declaration":
      if (node.property.startsWith("-")) return []; // custom, or meant for one engine
      if (!rule && atrule && !isSupports(atrule))
        return [`css.at-rules.${atrule.name}.${node.property}`];
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${name}`];
    case "Dimension":
      return [`css.types.length.${node.unit.toLowerCase()}`];
    case "Operator":
      return node.value === "/" ? [`${property}.alt_text`] : [];
    case "Function": {
      const ids = [...(FUNCTIONS.get(name) ?? []), `${property}.${name}`];
      const isRelative = node.children.first?.name === "from";
      return isRelative ? [...ids, `css.types.color.${name}.relative_syntax`] : ids;
    }
    default:
      return [];
  }
}
