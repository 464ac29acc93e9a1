// The program that CROWNHEAD names still answers as each release did.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { brokenFacts, readTranscript, User } from "./transcript.js";

const folder = fileURLToPath(new URL(".", import.meta.url));

for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".transcript"))) {
  describe(name, () => {
    const user = new User(process.env.CROWNHEAD ?? "./run", folder + name);
    after(() => user.leave());
    for (const recorded of readTranscript(folder + name).filter(({ isCase }) => isCase)) {
      test(recorded.question, async () => {
        assert.notDeepEqual(recorded.facts, [], "nothing is recorded");
        const answer = await user.ask(recorded.question);
        const broken = brokenFacts(recorded, answer);
        const found = [...answer.lines, answer.stderr].join("\n").slice(0, 1000);
        assert.ok(broken.length === 0, `This no longer holds:\n${broken.join("\n")}\nThe answer:\n${found}`);
      });
    }
  });
}
