// Puts the page together.

import { allowSounds } from "./board/sounds.js";
import { setUpCoach } from "./coach/on_demand.js";
import { loadCatalogue } from "./engine/catalogue.js";
import { complain } from "./messages.js";
import { Session } from "./model/session.js";
import { followOtherTabs } from "./model/tabs.js";
import { setUpPlayersDialog } from "./play/players_dialog.js";
import { FileList } from "./screens/file_list.js";
import { setUpHome } from "./screens/home.js";
import { setUpMyGames } from "./screens/my_games.js";
import { setUpNotices } from "./screens/notices.js";
import { setUpOpenDialog } from "./screens/open_dialog.js";
import { setUpPreferences } from "./screens/preferences.js";
import { Router } from "./screens/router.js";
import { setUpTable } from "./screens/table.js";
import { Files } from "./store/files.js";
import { Library } from "./store/library.js";
import { adoptReleasedGames } from "./store/released_game.js";
import { remember } from "./store/settings.js";

async function main() {
  const library = new Library();
  setUpPreferences();
  setUpNotices(library);
  allowSounds();
  for (const close of document.querySelectorAll("dialog .close"))
    close.addEventListener("click", () => close.closest("dialog")?.close(""));
  await Promise.all([loadCatalogue(), library.flush()]);

  const files = new Files();
  const session = new Session(library);
  const router = new Router(session);
  followOtherTabs(session);
  const board = setUpTable(session, router);
  setUpHome(session, router);
  setUpMyGames(library, files, router);
  const fileList = new FileList(session, files, router);
  setUpOpenDialog(fileList);
  setUpCoach({ session, router, board, files, fileList });
  setUpPlayersDialog();

  const adopted = await adoptReleasedGames(library).catch(complain);
  if (adopted) remember({ last: adopted });
  await router.follow();
  await library.tidy();
}

main().catch(complain);
