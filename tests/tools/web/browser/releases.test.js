// What each release's page stored, and the links that it gave, still open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./harness.js";

const games = JSON.parse(readFileSync(new URL("../../../compat/0.1.0/page.json", import.meta.url)));

const unnumbered = (pdn) => pdn.replaceAll(/\d+\.+ /g, "").replaceAll(/\s+/g, " ");

for (const { name, link, move, seats, movetext, stored } of games) {
  scenario(`stored by 0.1.0: ${name}`, async (me, context) => {
    await context.addInitScript((items) => Object.assign(localStorage, items), stored);
    await me.arrives();
    await me.isAt(move);
    for (const words of seats.split("\n").filter(Boolean)) await me.sees("#seats", words);
    await me.page.reload();
    await me.isAt(move);
    assert.ok(unnumbered(await me.downloads()).includes(unnumbered(movetext)));
  });

  scenario(`linked by 0.1.0: ${name}`, async (me) => {
    await me.arrives(link);
    await me.isAt(move);
  });
}
