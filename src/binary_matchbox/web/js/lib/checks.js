// Tests of whether a value that came from outside has the shape that the code expects.

/** @typedef {(value: unknown) => boolean} Check */

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return typeof value === "object" && !!value && !Array.isArray(value);
}

/** @type {Check} */
export const isFlag = (value) => typeof value === "boolean";

/** @type {Check} */
export const isAmount = (value) => typeof value === "number" && value >= 0 && value < 1e9;

/** @type {Check} */
export const isCount = (value) => isAmount(value) && Number.isInteger(value);

/** @type {(longest: number) => Check} */
export const text = (longest) => (value) => typeof value === "string" && value.length <= longest;

/** @type {(pattern: RegExp) => Check} */
export const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);

/** Safe in an address. */
export const isWord = like(/^[\w-]{1,100}$/);

/** @type {(...values: unknown[]) => Check} */
export const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);

/** @type {(check: Check) => Check} */
export const maybe = (check) => (value) => value === undefined || value === null || check(value);

/** @type {(check: Check, most: number) => Check} */
export const listOf = (check, most) => (value) =>
  Array.isArray(value) && value.length <= most && value.every((item) => check(item));

/** @type {(isKey: Check, check: Check) => Check} */
export const tableOf = (isKey, check) => (value) =>
  isObject(value) && Object.entries(value).every(([key, item]) => isKey(key) && check(item));

/** Other keys are let through. @type {(fields: Record<string, Check>) => Check} */
export const shape = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));

/** @type {(longest: number, check: Check) => Check} */
export const small = (longest, check) => (value) =>
  check(value) && JSON.stringify(value).length <= longest;
