// The automatic level of each game, which the engine's `level_step` moves.

import { catalogue } from "../engine/catalogue.js";
import { remember, settings } from "../store/settings.js";

/** @import {Game} from "../model/game.js" */

/** @param {{game: string}} variant */
export const autoLevel = ({ game }) => settings().levels[game] ?? catalogue.first_auto_level;

/**
 * A step that is taken back takes its change of level with it.
 * @param {Game} game
 * @param {number} step
 */
export function followResult({ item: { rating, variant } }, step) {
  if (!rating || step === rating.step) return;
  const before = autoLevel(variant);
  const after = Math.min(Math.max(before + step - rating.moved, 1), catalogue.level_names.length);
  Object.assign(rating, { step, moved: rating.moved + after - before });
  remember({ levels: { ...settings().levels, [variant.game]: after } });
}
