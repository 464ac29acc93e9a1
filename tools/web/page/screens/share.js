// Taking the game on the board elsewhere: as a link, a position or a file. Also its name.

import { dialog, input } from "../dom.js";
import { askName, onClick, showDialog, toast } from "../messages.js";
import { nameOf } from "../model/labels.js";
import { linkTo } from "../model/links.js";
import { download } from "../model/pdn.js";

/** @import {Session} from "../model/session.js" */

/** @param {Session} session */
export function setUpSharing(session) {
  const link = input("link");
  onClick("share", () => {
    link.value = linkTo(session.game, session.current);
    input("position-text").value = session.state.position;
    showDialog("share-dialog");
    link.select();
  });
  onClick("copy-link", async () => {
    link.select();
    // Only a secure page has a clipboard.
    if (!navigator.clipboard) throw new Error("this page may not copy, so the link is selected for you to");
    await navigator.clipboard.writeText(link.value);
    dialog("share-dialog").close();
    toast("The link is copied.");
  });
  onClick("download", () => download([session.game.toItem()], nameOf(session.game.item)));
  onClick("rename", async () => {
    const name = await askName(nameOf(session.game.item));
    if (name === null) return;
    Object.assign(session.game.item, { name, blank: false });
    session.save();
    session.changed();
  });
}
