// Says which of package.json's browsers lack a feature, from MDN's browser-compat-data.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");

const OLDEST = require("../../package.json").browserslist.map((/** @type {string} */ query) => {
  const [, name, version] = query.match(/^(\w+) >= ([\d.]+)$/) ?? [];
  const browser = name === "ios_saf" ? "safari_ios" : name;
  if (!data.browsers[browser]?.releases[version]) throw new Error(`Cannot read "${query}"`);
  return { browser, version };
});

/**
 * A feature that a file uses. `id` is its path in MDN's data, and `prefixes` are those that it is
 * also written with.
 * @typedef {{id: string, line: number, prefixes?: string[]}} Use
 */

/** @type {(id: string) => object | undefined} */
export const lookUp = (id) =>
  id
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** The ids of all that lies under this one, at any depth. @type {(id: string) => string[]} */
export const idsUnder = (id) =>
  Object.keys(lookUp(id))
    .filter((key) => key !== "__compat")
    .flatMap((key) => [`${id}.${key}`, ...idsUnder(`${id}.${key}`)]);

/** @type {(use: Use) => string[]} */
export function browsersLacking({ id, prefixes = [] }) {
  const support = lookUp(id)?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(
    ({ browser, version }) =>
      ![support[browser]].flat().some((way) => isUsable(way, prefixes) && covers(way, version)),
  ).map(({ browser, version }) => `${data.browsers[browser].name} ${version}`);
}

/** Partial support counts, since it mostly marks a bug in a corner. */
const isUsable = (way, prefixes) =>
  !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix));

const covers = ({ version_added: added, version_removed: removed }, version) =>
  isBy(added, version) && !isBy(removed, version);

/** MDN also writes a release as `false`, "preview" or "≤79". */
const isBy = (release, version) =>
  /\d/.test(release) &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
