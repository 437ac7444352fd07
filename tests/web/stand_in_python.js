// Takes the place of `js/offline/python.js`, in tests that are about the copy and not about Python.

const SNAPSHOT_BYTES = 5_000_000;

export async function startPython(_places, { _loadSnapshot } = {}) {
  const isRestored = !!(await _loadSnapshot);
  return {
    ffi: { PythonError: Error },
    runPython() {},
    makeMemorySnapshot: () => new Uint8Array(SNAPSHOT_BYTES),
    pyimport: () => ({ answer: () => JSON.stringify({ value: isRestored }) }),
  };
}
