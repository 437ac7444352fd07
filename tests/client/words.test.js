import assert from "node:assert/strict";
import { test } from "node:test";
import { forecast } from "../../src/binary_matchbox/web/js/features/coach/wording.js";
import { decoded } from "../../src/binary_matchbox/web/js/features/records/opening.js";
import { dateInWords, isBlank, isolated } from "../../src/binary_matchbox/web/js/lib/words.js";
import { refusal } from "./fakes.js";

test("a name that cannot be seen is no name", () => {
  assert.ok(["", " ", "\u200b", "\u3164", "\u2800\u00a0"].every(isBlank));
  assert.ok(!["Ana", "李", "🔥", "."].some(isBlank));
});

test("only a name that might run leftward is isolated", () => {
  assert.deepEqual(["Begoña", "דנה"].map(isolated), ["Begoña", "\u2068דנה\u2069"]);
});

test("a date is written as the player's country writes it, in the game's language", (context) => {
  const written = [["en-GB"], ["en-US"], ["fr-FR", "en-IE"], ["es-ES"], ["en-GB@posix"]].map(
    (tags) => {
      context.mock.getter(navigator, "languages", () => tags);
      return dateInWords("2026-12-10");
    },
  );
  assert.deepEqual(written, [
    "10 December",
    "December 10",
    "10 December",
    "December 10",
    "December 10",
  ]);
});

test("a file reads the same however it was saved", () => {
  const text = "A: Begoña\r\n1. A R1\r";
  const wide = Buffer.from(text, "utf16le");
  const marked = Buffer.from(`\ufeff${text}`, "utf16le");
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, "latin1"),
    wide,
    marked,
  ];
  files.push(Buffer.from(wide).swap16(), Buffer.from(marked).swap16());
  for (const file of files)
    assert.equal(decoded(new Uint8Array(file).buffer), "A: Begoña\n1. A R1\n");
});

test("a hint's margin is an expectation only until the cards can be counted", () => {
  const said = (is_exact) =>
    [1, -4, 0].map((expected_margin) => forecast({ is_exact }, { expected_margin }));
  assert.deepEqual(said(false), [
    "You can expect to win the round by 1 point.",
    "You can expect to lose the round by 4 points.",
    "The round looks even.",
  ]);
  assert.deepEqual(said(true), [
    "With best play, you win the round by 1 point.",
    "With best play, you lose the round by 4 points.",
    "With best play, the round is a tie.",
  ]);
});

test("a refusal that ends in a shell command has other words on a screen", () => {
  assert.match(refusal("strategy.unsolved").message, /^Sol has not learnt/);
});
