// The dialog that opens a file, or what is pasted.

import { dialog, find, html, input, select } from "../dom.js";
import { catalogue, variantOf } from "../engine/catalogue.js";
import { guarded, onClick, showDialog } from "../messages.js";
import { whileLoading } from "./notices.js";

/** @import {FileList} from "./file_list.js" */

const ENCODINGS = {
  "": "Unicode or Western",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  cp866: "Cyrillic (DOS 866)",
  "windows-1252": "Western (Windows-1252)",
  cp850: "Western (DOS 850)",
  macintosh: "Western (Mac)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1257": "Baltic (Windows-1257)",
  gb18030: "Chinese (GB 18030)",
  shift_jis: "Japanese (Shift JIS)",
};

/**
 * Fills a pair of menus that say how a file is read.
 * @param {string} prefix Of their ids.
 * @returns {() => Record<string, string>} What they say.
 */
export function readingMenus(prefix) {
  const [games, encodings] = [select(`${prefix}-game`), select(`${prefix}-encoding`)];
  games.replaceChildren(...catalogue.games.map(({ title }) => html("option", {}, title)));
  encodings.replaceChildren(
    ...Object.entries(ENCODINGS).map(([value, label]) => html("option", { value }, label)),
  );
  return () => ({
    ...variantOf(catalogue.games[games.selectedIndex]),
    ...(encodings.value && { encoding: encodings.value }),
  });
}

/** @param {FileList} fileList */
export function setUpOpenDialog(fileList) {
  const reading = readingMenus("open");
  const chooser = input("chooser");

  /**
   * @param {string} name
   * @param {Blob} file
   * @param {Record<string, string>} [how]
   */
  async function open(name, file, how) {
    const most = catalogue.limits.file_bytes;
    if (file.size > most) throw new Error(`a file may have ${most / 2 ** 20} MB at most`);
    await whileLoading(`Reading ${name}…`, async () => {
      // A copy, since the file may change on disk.
      const bytes = new Blob([await file.arrayBuffer()]);
      await fileList.open({ name, bytes, reading: { ...reading(), ...how } });
    });
    dialog("open-dialog").close();
  }

  function reset() {
    select("open-game").selectedIndex = select("open-encoding").selectedIndex = 0;
  }

  onClick("open", () => {
    reset();
    showDialog("open-dialog");
  });
  onClick("choose-file", () => chooser.click());
  onClick("open-pasted", () =>
    open("Pasted games", new Blob([find("pasted", HTMLTextAreaElement).value]), { encoding: "utf-8" }),
  );
  chooser.addEventListener(
    "change",
    guarded(async () => {
      const file = chooser.files?.[0];
      // So that the same file can be chosen again.
      if (file) await open(file.name, file).finally(() => (chooser.value = ""));
    }),
  );
  // Otherwise the browser would leave the page for a file that is dropped on it.
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener(
    "drop",
    guarded((event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (!dialog("open-dialog").open) reset();
      return open(file.name, file);
    }),
  );
}
