// A first bot in JavaScript. Try it: ./matchbox duel examples/starter_bot.mjs tinder
import { createInterface } from "node:readline";

const WORTH_A_SPECIAL = 8; // points; try another number

function play({ seat, legal_moves: moves, scores_after: scores, luck }) {
  const rival = seat === "A" ? "B" : "A";
  const leadAfter = (move) => scores[move][seat] - scores[move][rival];

  const most = Math.max(...moves.map(leadAfter));
  if (moves.includes("pass") && most - leadAfter("pass") < WORTH_A_SPECIAL) return "pass";
  const best = moves.filter((move) => leadAfter(move) === most);
  return best[Math.floor(luck * best.length)];
}

// Each line that comes in is a question, and each line that goes out is its answer.
// Anything else that you want to see goes to console.error.
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ move: play(JSON.parse(line)) }));
}
