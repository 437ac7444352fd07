// The catalogue that Python reads too.

const LANGUAGES = ["en", "es"];

/** @type {{language: string, catalogue: Record<string, string | string[]> | null}} */
const current = { language: "en", catalogue: null };

/** The first of these language tags that we speak. @param {readonly string[]} tags */
export function preferredLanguage(tags) {
  const wanted = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}

export function language() {
  return current.language;
}

export function otherLanguage() {
  return LANGUAGES.find((code) => code !== current.language) ?? "en";
}

/**
 * @param {string} language
 * @param {Record<string, string | string[]>} catalogue
 */
export function setCatalogue(language, catalogue) {
  Object.assign(current, { language, catalogue });
}

/** @param {string} code */
export function hasMessage(code) {
  return current.catalogue?.[code] !== undefined;
}

/**
 * A parameter named `count` chooses the plural, and one named `special` is translated too.
 * @param {string} code
 * @param {Record<string, unknown>} [params]
 * @returns {string}
 */
export function t(code, params = {}) {
  if (!current.catalogue) return "…"; // the page is still waiting for it
  const entry = current.catalogue[code];
  if (entry === undefined) throw new Error(`There is no message ${code}`);
  const template = Array.isArray(entry) ? entry[params.count === 1 ? 0 : 1] : entry;
  return template.replace(/\{(\w+)\}/g, (_, name) =>
    name === "special" ? t(`special.${params[name]}`) : String(params[name]),
  );
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * As the player's country writes it, if their browser names one for the game's language.
 * @param {Date | string | number} time
 * @param {Intl.DateTimeFormatOptions} format
 */
export function timeInWords(time, format) {
  const regional = new RegExp(`^${language()}-([A-Z]{2}|\\d{3})$`);
  const locale = navigator.languages.find((tag) => regional.test(tag)) ?? language();
  return new Date(time).toLocaleString(locale, format);
}

/** @type {(date: string, format?: Intl.DateTimeFormatOptions) => string} */
export const dateInWords = (date, format = { day: "numeric", month: "long" }) =>
  timeInWords(date, { ...format, timeZone: "UTC" });

/** @param {number} points */
export function signed(points) {
  const options = /** @type {const} */ ({ signDisplay: "exceptZero", maximumFractionDigits: 0 });
  return points.toLocaleString(language(), options).replace("-", "−");
}

/** Keeps a name in a script that may run leftward from taking the words beside it along. @param {string} name */
export function isolated(name) {
  return /[^\p{Script=Latin}\0-\x7f]/u.test(name) ? `\u2068${name}\u2069` : name;
}

/** The most that the game takes. */
export const LONGEST_NAME = 24;

/** @param {string} name */
export function isBlank(name) {
  return /^[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);
}
