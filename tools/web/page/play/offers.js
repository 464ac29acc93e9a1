// Ending a game off the board: the computer's offers, a person's draw, and resigning.

import { button, part, setText } from "../dom.js";
import { titleOf } from "../engine/catalogue.js";
import { ask, Job } from "../engine/engine.js";
import { announce, choose, complain, onClick, say } from "../messages.js";

/** @import {Session} from "../model/session.js" */
/** @import {Offer, Terms} from "../types.js" */
/** @import {Turns} from "./turns.js" */

/**
 * @param {Session} session
 * @param {Turns} turns
 */
export function setUpOffers(session, turns) {
  const job = new Job();
  /** @type {Offer | null} */
  let open = null;

  /** @param {Offer | null} offer */
  function show(offer) {
    open = offer;
    part("offer").hidden = !offer;
    if (!offer) return;
    const text = `${titleOf(session.info, offer.by)} offers ${offer.offer === "draw" ? "a draw" : "to resign"}.`;
    setText(part("offer-text"), text);
    announce(text);
  }

  /** Any move declines an offer, and so it is written down only once it has been declined. */
  function decline() {
    const { game } = session;
    const terms = /** @type {Terms} */ (game.item.terms);
    if (open?.offer && open.ending)
      terms.offered = { ...terms.offered, [open.offer]: open.ending.played.length };
    show(null);
  }

  /** @param {AbortSignal} signal */
  async function listen(signal) {
    /** @type {Offer} */
    const offer = await ask("offer", session.game.request(session.game.end), { signal });
    if (offer.ending) show(offer);
  }

  /** Those who may resign now. Among four, it takes a turn. */
  function resigners() {
    const { game, info } = session;
    return game.humans.filter(
      (player) => game.isInPlay && (info.players.length === 2 || player === game.end.state?.to_move),
    );
  }

  session.listen(() => {
    const { game, info } = session;
    const isOwnTurn = session.isLive && game.humans.includes(game.end.state?.to_move ?? "");
    const isDue = isOwnTurn && !turns.isBusy && game.humans.length < info.players.length;
    if (turns.isBusy && open) decline();
    if (job.turnsTo(isDue ? [game.end, game.item.terms] : [])) {
      show(null);
      if (isDue) listen(job.begin()).catch(complain);
    }
    button("draw").disabled = !isOwnTurn;
    button("resign").disabled = resigners().length === 0;
  });

  onClick("accept", () => open?.ending && turns.agree(open.ending));
  onClick("decline", () => {
    decline();
    session.save();
    say("The game goes on.");
  });

  onClick("draw", async () => {
    const { game, info } = session;
    const { end } = game;
    if (open?.offer === "draw" && open.ending) return turns.agree(open.ending);
    const by = titleOf(info, end.state?.to_move ?? "");
    if (game.humans.length === 1 && (await choose("Offer a draw?", ["Offer a draw"])) < 0) return;
    if (game.humans.length < info.players.length) say("Thinking…");
    /** @type {Offer} */
    const { declined_by: decliner, to_answer: people, ending } = await ask("draw", game.request(end));
    if (session.game !== game || game.end !== end) return;
    if (!ending) return say(`${titleOf(info, decliner ?? "")} declines the draw.`);
    for (const title of people.map((player) => titleOf(info, player))) {
      if ((await choose(`${by} offers a draw. Does ${title} accept?`, ["Accept"], "Decline")) < 0)
        return say(`${title} declines the draw.`);
    }
    if (session.game === game) await turns.agree(ending);
  });

  onClick("resign", async () => {
    const { game, info } = session;
    const players = resigners();
    const titles = players.map((player) => titleOf(info, player));
    const question = players.length > 1 ? "Who resigns?" : `Give up this game as ${titles[0]}?`;
    const answer = await choose(
      question,
      titles.map((title) => `${title} resigns`),
      "Play on",
    );
    if (answer >= 0 && session.game.item.id === game.item.id) await turns.resign(players[answer]);
  });
}
