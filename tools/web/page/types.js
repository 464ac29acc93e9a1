// The shapes of what the server sends. docs/browser.md describes them.

/**
 * @typedef {object} PlayerInfo
 * @property {string} name
 * @property {string} title
 * @property {number} quarter_turns
 *
 * @typedef {object} GameInfo
 * @property {string} game
 * @property {string} title
 * @property {string[]} rules
 * @property {boolean} solved
 * @property {number} sides
 * @property {string[]} kinds
 * @property {string} sample_move
 * @property {string} start
 * @property {number} size
 * @property {number} corner
 * @property {boolean} chequered
 * @property {PlayerInfo[]} players
 * @property {{name: string, column: number, row: number}[]} squares
 *
 * @typedef {{games: GameInfo[], house_rules: string[], level_names: string[], limits: {file_bytes: number}}} Catalogue
 * @typedef {{square: string, owner: string, kind: string}} Piece
 * @typedef {{move: string, player: string, route: string[], captured: string[], news: string}} Move
 * @typedef {{name: string, value: string}} Tag
 *
 * @typedef {object} State
 * @property {string} position
 * @property {string} to_move
 * @property {{winners: string[], reason: string} | null} result
 * @property {string} status
 * @property {number[] | null} prospects
 * @property {string[]} players_in
 * @property {Piece[]} pieces
 * @property {string[]} movable
 * @property {boolean} must_capture
 * @property {{move: string, player: string}[]} played
 * @property {Move | null} last
 * @property {string[]} warnings
 *
 * @typedef {object} Entry
 * @property {string | null} refusal
 * @property {string[]} next
 * @property {string[]} captured
 * @property {boolean} must_capture
 * @property {string | null} move
 *
 * @typedef {object} Line
 * @property {string} move
 * @property {string} text
 * @property {string | null} outcome
 * @property {string[]} pv
 * @property {string[]} route
 * @property {number[]} prospects
 * @property {{win: number, draw: number, loss: number}} [chances]
 *
 * @typedef {object} Analysis
 * @property {Line[]} lines
 * @property {number} depth
 * @property {number} nodes
 * @property {number} seconds
 * @property {string | null} source
 * @property {string | null} proof
 * @property {boolean} done
 *
 * @typedef {object} Verdict
 * @property {number[]} before
 * @property {number[]} after
 * @property {string} grade
 * @property {string} mark
 * @property {string[] | null} better
 * @property {string | null} comment
 *
 * @typedef {object} ReviewSummary
 * @property {string | null} opening
 * @property {number | null} ballot
 * @property {number | null} turning_point
 * @property {string} summary
 * @property {Record<string, {accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number}>} players
 *
 * @typedef {object} FlatNode A move of a tree, in a list where its parent comes first.
 * @property {number} parent -1 at the start of the game.
 * @property {string} move
 * @property {string} player
 * @property {string} [mark]
 * @property {string} [lead]
 * @property {string} [comment]
 * @property {string[]} [glyphs]
 * @property {boolean} [aside]
 * @property {Verdict} [verdict]
 *
 * @typedef {{number: number, tags: Tag[], plies: number, ok: boolean, problems: string[]}} Heading
 *
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {string} [position]
 * @property {FlatNode[]} [nodes]
 * @property {Tag[]} [tags]
 * @property {string} [comment]
 */

export {};
