// Starts Python and passes it the page's requests; or else makes a snapshot of it for later visits.

import { startPython } from "./python.js";
import { readSnapshot, writeSnapshot } from "./snapshots.js";

/** @import { Order } from "./launch.js" */

const JOBS = { start, restore, snapshot };

self.onmessage = (/** @type {MessageEvent<Order>} */ { data: { job, places } }) => {
  JOBS[job](places).then(
    () => postMessage("done"),
    (error) => {
      console.warn(error);
      postMessage("failed");
    },
  );
};

/** @param {Order["places"]} places */
async function start(places) {
  serve(await startPython(places));
}

/** @param {Order["places"]} places */
async function restore(places) {
  const python = await startPython(places, { _loadSnapshot: readSnapshot(places) });
  python.runPython("from binary_matchbox.offline.snapshot import resume; resume()");
  serve(python);
}

/** @param {Order["places"]} places */
async function snapshot(places) {
  const python = await startPython(places, { _makeSnapshot: true });
  python.runPython("from binary_matchbox.offline.snapshot import prepare; prepare()");
  await writeSnapshot(places, python.makeMemorySnapshot());
}

/** @param {Awaited<ReturnType<typeof startPython>>} python */
function serve(python) {
  const { answer } = python.pyimport("binary_matchbox.offline.engine");
  const { PythonError } = python.ffi;
  self.onmessage = ({ data, ports: [port] }) => {
    try {
      port.postMessage(answer(...data, (/** @type {number} */ done) => port.postMessage(done)));
    } catch (error) {
      // Python lives on after an exception of its own, and after nothing else.
      if (error instanceof PythonError) {
        port.postMessage(JSON.stringify({ fault: `${error}` }));
      } else {
        console.warn(error);
        postMessage("failed");
      }
    }
  };
}
