// The game's rules, a key to its pieces, and the whole board in words.

import { kindTitle, pieceIcon, rankOf } from "../board/pieces.js";
import { html, part, setText, update } from "../dom.js";
import { onClick, say, showDialog } from "../messages.js";
import { LESSONS } from "./lessons.js";

/** @import {Session} from "../model/session.js" */

/**
 * "Black: man on 1, 2; king on 14. White: man on 30."
 * @param {Session} session
 */
export function readBoard({ info, game, state }) {
  const { pieces } = game.item.draft ?? state;
  const sides = info.players.map(({ name, title }) => {
    const groups = info.kinds.flatMap((kind) => {
      const squares = pieces
        .filter((piece) => piece.owner === name && piece.kind === kind)
        .map(({ square }) => square);
      return squares.length > 0 ? [`${kindTitle(info, kind)} on ${squares.join(", ")}`] : [];
    });
    return `${title}: ${groups.join("; ") || "no pieces"}.`;
  });
  say(sides.join(" "));
}

/** @param {Session} session */
export function setUpHelp(session) {
  onClick("read-board", () => readBoard(session));
  onClick("help", () => {
    const { info, view, game } = session;
    const owner = game.humans[0] ?? info.players[0].name;
    const ranks = new Map(info.kinds.map((kind) => [rankOf(info, kind), kind]));
    setText(part("help-title"), info.title);
    part("rules").replaceChildren(...info.rules.map((rule) => html("li", {}, rule)));
    part("ranks").replaceChildren(
      ...[...ranks].map(([rank, kind]) => html("li", {}, pieceIcon(info, owner, kind, view), rank)),
    );
    part("ranks").hidden = ranks.size < 2;
    update(part("help-lesson"), { href: `#lesson=${info.game}` }).hidden = !LESSONS[info.game];
    showDialog("help-dialog");
  });
}
