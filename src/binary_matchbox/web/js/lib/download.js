const KEPT_MS = 60_000;

/**
 * Saves a file from memory.
 * @param {Blob} contents
 * @param {string} fileName
 */
export function download(contents, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
