// Fails if the CSS or JavaScript in the given folders needs more than package.json's browsers have.

import { globSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { usesInCss } from "./css.js";
import { readScripts } from "./javascript.js";
import { browsersLacking } from "./support.js";

/** Features that a browser may ignore, with what then happens. Each covers those under it. */
const HARMLESS = {
  "css.at-rules.property": "a variable stays a formula, which is slower to lay out",
  "css.properties.accent-color": "controls keep the system's colour",
  "css.properties.font-family": "the next family in the list is used",
  "css.properties.forced-color-adjust": "only browsers that force colours need it",
  "css.properties.scrollbar-color": "scrollbars look as usual",
  "css.properties.scrollbar-gutter": "a scrollbar that appears shifts the page a little",
  "css.properties.scrollbar-width": "scrollbars look as usual",
  "css.properties.text-wrap": "lines break less evenly",
  "css.properties.cursor": "a touch screen has no pointer",
  "css.properties.resize": "a text box keeps its size",
};

const EXCUSE = /(\/\/|\/\*) compat: \w/;
const EXCUSE_ALONE = new RegExp(`^\\s*${EXCUSE.source}`);

const folders = process.argv.slice(2);
const files = folders.flatMap((folder) => {
  const names = globSync("**/*.{css,js}", { cwd: folder });
  if (!names.length) throw new Error(`${folder} has no CSS or JavaScript`);
  return names.sort().map((name) => join(folder, name));
});

const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
const usesInScript = readScripts(
  files.filter((file) => file.endsWith(".js")),
  Object.fromEntries(Object.entries(paths).map(([name, to]) => [name, to.map((p) => resolve(p))])),
);

/** @type {(file: string) => string[]} */
function problemsIn(file) {
  const text = readFileSync(file, "utf8");
  const lines = ["", ...text.split("\n")];
  return (file.endsWith(".css") ? usesInCss(text) : usesInScript(file)).flatMap((use) => {
    const { id, line } = use;
    const isHarmless = Object.keys(HARMLESS).some((key) => `${id}.`.startsWith(`${key}.`));
    if (isHarmless || EXCUSE.test(lines[line]) || EXCUSE_ALONE.test(lines[line - 1])) return [];
    const lacking = browsersLacking(use);
    return lacking.length ? [`${file}:${line}: ${id} is not in ${lacking.join(", ")}`] : [];
  });
}

const problems = new Set(files.flatMap(problemsIn));
for (const problem of problems) console.log(problem);
if (problems.size) {
  console.log(
    'If a use is harmless or tested for, say why in a "compat: …" comment on or above it.',
  );
  process.exitCode = 1;
}
