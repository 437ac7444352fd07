// Takes a record that is pasted or uploaded, and shows it.

import { Viewer } from "../board/viewer.js";
import { page } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { keepSkipped, withSkipped } from "../skipped.js";
import { Refusal, transport } from "../transport.js";
import { Players, t } from "../words.js";

/** @import { Screen } from "../types.js" */

const MOST_BYTES = 1_000_000;

/** What was last typed, so that coming back to mend it loses nothing. */
let draft = "";

/** @type {Screen} */
export async function openRecord(root, _signal, kept, cameFrom = "open") {
  if (!kept) return showForm(root);
  const replay = withSkipped(await transport.replay(new Blob([recall("record", "")])));
  const extra = h(
    "a.button.primary.wide",
    { href: `#/review/kept/${cameFrom}` },
    t("review.title"),
  );
  const options = { back: `#/${cameFrom}`, extra };
  fill(root, new Viewer(replay, new Players(replay.names, false), options).element);
}

/** @param {HTMLElement} root */
function showForm(root) {
  const problem = h("p.problem", { role: "alert", id: "problem" });
  const text = /** @type {HTMLTextAreaElement} */ (
    h(
      "textarea",
      {
        id: "record",
        rows: 11,
        spellcheck: "false",
        autocapitalize: "off",
        placeholder: t("web.open.sample"),
        "aria-describedby": "problem",
        input: () => {
          draft = text.value;
        },
      },
      draft,
    )
  );

  /**
   * @param {Blob} record
   * @param {"open" | "review"} [screen]
   */
  async function view(record, screen = "open") {
    problem.textContent = record.size > MOST_BYTES ? t("record.too_big") : "";
    if (problem.textContent) return;
    try {
      const replay = await transport.replay(record);
      remember("record", replay.record);
      keepSkipped(replay);
      location.hash = `#/${screen}/kept`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  const file = /** @type {HTMLInputElement} */ (
    h("input.unseen", {
      type: "file",
      accept: ".txt,text/plain",
      change: async () => {
        if (file.files?.[0]) await view(file.files[0]);
        file.value = ""; // so that the same file, once mended, can be chosen again
      },
    })
  );
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    view(new Blob([text.value]));
  };
  const form = h(
    "form.open-record",
    { submit },
    h("label", { for: "record" }, t("web.open.paste")),
    text,
    problem,
    h(
      ".buttons",
      {},
      h("button.button.primary", {}, t("web.open.view")),
      button(".button", t("review.title"), () => view(new Blob([text.value]), "review")),
      h("label.button", {}, t("web.open.file"), file),
    ),
  );
  fill(root, page({ title: t("web.open") }, form));
}
