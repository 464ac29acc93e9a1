// Opening positions and PDN files, and downloading the game.

import { ask } from "./api.js";
import { find, html, onClick, part, say, sentence } from "./dom.js";

/** @import {Session} from "./session.js" */
/** @import {GameRecord, Heading, Tag} from "./types.js" */

const MOST_LISTED = 200;
const COMPUTER = "Crownhead";

/** @param {Heading} heading */
function describe({ number, tags, plies, ok, problems }) {
  const values = (/** @type {string[]} */ names) =>
    tags
      .filter(({ name, value }) => names.includes(name) && /[^?.*\s]/.test(value))
      .map(({ value }) => value);
  const facts = [
    values(["Red", "Black", "White", "Blue", "X", "O"]).join(" – "),
    ...values(["Event", "Date", "Result"]),
    ok ? `${plies} plies` : problems.at(-1),
  ];
  return `${number}. ${facts.filter(Boolean).join(", ")}`;
}

/**
 * The tags of a file, or else those of a game that was played here.
 * @param {Session} session
 * @returns {Tag[]}
 */
function tagsOf(session) {
  const { game, tags, resigner } = session;
  const all = Object.fromEntries(tags.map(({ name, value }) => [name, value]));
  if (all.Program === COMPUTER) {
    for (const { name, title } of game.players)
      all[title] = session.humans.includes(name) ? "Player" : COMPUTER;
  }
  if (resigner && session.live.isMainLine() && session.live.children.length === 0) {
    all.Result = resigner === game.players[0].name ? "0-1" : "1-0";
    all.Termination = `${session.titleOf(resigner)} resigned`;
  }
  return Object.entries(all).map(([name, value]) => ({ name, value }));
}

/** @param {Session} session */
async function download(session) {
  const { game, position, nodes = [], comment } = session.snapshot();
  const annotated = nodes.map(({ verdict, ...node }) => ({
    ...node,
    mark: node.mark || verdict?.mark,
    comment: [node.comment, verdict?.comment].filter(Boolean).join(" "),
  }));
  const { pdn } = await ask("export", {
    ...session.variant(),
    position,
    comment,
    nodes: annotated,
    tags: tagsOf(session),
  });
  const href = URL.createObjectURL(new Blob([pdn], { type: "application/octet-stream" }));
  html("a", { href, download: `${game}.pdn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Session} session */
export function setUpFiles(session) {
  const dialog = find("open-dialog", HTMLDialogElement);
  const filter = find("filter", HTMLInputElement);
  const chooser = find("file", HTMLInputElement);
  const encoding = find("encoding", HTMLSelectElement);
  /** @type {Blob | undefined} The last file from the disk, to read again in another encoding. */
  let chosen;
  /** @type {{file: Blob, usual: Record<string, string>, games: Heading[]}} */
  let opened = { file: new Blob(), usual: {}, games: [] };

  /** @param {() => Promise<void>} action */
  const reporting = (action) => async () => {
    part("open-problem").textContent = "";
    await action().catch((problem) => (part("open-problem").textContent = sentence(problem.message)));
  };

  /** @param {number} number */
  async function openGame(number) {
    /** @type {GameRecord & Heading} */
    const record = await ask(
      `import?${new URLSearchParams({ ...opened.usual, number: String(number) })}`,
      opened.file,
    );
    const { position, nodes, tags, comment, problems } = record;
    await session.open({ ...session.variant(record), position, nodes, tags, comment });
    dialog.close();
    say(problems.map(sentence).join(" "));
  }

  function list() {
    const words = filter.value.toLowerCase().split(/\s+/);
    const found = opened.games.filter((game) =>
      words.every((word) => describe(game).toLowerCase().includes(word)),
    );
    const items = found.slice(0, MOST_LISTED).map((game) => {
      const item = html("button", { class: game.ok ? "" : "problem" }, describe(game));
      item.disabled = !game.ok;
      item.addEventListener(
        "click",
        reporting(() => openGame(game.number)),
      );
      return html("li", {}, item);
    });
    part("games").replaceChildren(...items);
    part("more-games").textContent =
      found.length > MOST_LISTED ? `${MOST_LISTED} of ${found.length} games. Type to find the others.` : "";
    part("picker").hidden = opened.games.length < 2;
  }

  /**
   * @param {Blob} file
   * @param {string} encodingName Empty, if it is to be detected.
   */
  async function open(file, encodingName) {
    const most = session.catalogue.limits.file_bytes;
    if (file.size > most) throw new Error(`a file may have ${most / 2 ** 20} MB at most`);
    const usual = { ...session.variant(), ...(encodingName && { encoding: encodingName }) };
    opened = { file, usual, ...(await ask(`import?${new URLSearchParams(usual)}`, file)) };
    filter.value = "";
    list();
    if (opened.games.length === 1) await openGame(1);
  }

  onClick("open", () => dialog.showModal());
  onClick(
    "open-pasted",
    reporting(() => open(new Blob([find("pasted", HTMLTextAreaElement).value]), "utf-8")),
  );
  chooser.addEventListener(
    "change",
    reporting(async () => {
      // A copy, so that the same file can be chosen again, and may change on disk meanwhile.
      const file = chooser.files?.[0];
      const bytes = await file?.slice(0, session.catalogue.limits.file_bytes + 1).arrayBuffer();
      chooser.value = "";
      if (bytes) await open((chosen = new Blob([bytes])), encoding.value);
    }),
  );
  encoding.addEventListener(
    "change",
    reporting(async () => chosen && open(chosen, encoding.value)),
  );
  filter.addEventListener("input", list);
  onClick("download", () => download(session));
}
