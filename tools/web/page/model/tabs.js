// One game in two tabs. Each follows what the other saves, and the one that was used last plays it.

import { guarded, toast } from "../messages.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function followOtherTabs(session) {
  const { library } = session;
  library.listen(
    guarded(async ({ kind, id, copy }) => {
      if (kind === "copied") toast("Another tab changed this game too, so My games has both versions.");
      if (id === undefined || id !== session.game?.item.id) return;
      if (kind === "claimed") {
        session.isElsewhere = true;
        return session.changed();
      }
      const item = await library.get(copy ?? id);
      if (!item || !session.isShown || id !== session.game.item.id) return;
      if (copy) await session.show(item, session.place);
      else if (item.stamp !== session.game.item.stamp) await session.replace(item);
    }),
  );

  for (const type of ["focus", "pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => {
        if (!session.isElsewhere || !session.isShown || session.mode !== "play") return;
        session.isElsewhere = false;
        library.claim(session.game.item.id);
        session.changed();
      },
      { capture: true },
    );
  }
}
