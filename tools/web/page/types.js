// The shapes of what the engine sends, which docs/routes.md describes.

/**
 * @typedef {{game: string} & Record<string, string>} Variant
 *
 * @typedef {object} PlayerInfo
 * @property {string} name
 * @property {string} title
 * @property {string} other_colour
 * @property {number} quarter_turns
 * @property {Record<string, string[]>} crowned_on By kind of piece.
 *
 * @typedef {object} GameInfo
 * @property {string} game
 * @property {string} title
 * @property {string[]} rules
 * @property {boolean} solved
 * @property {boolean} has_ballot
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
 * @typedef {object} Catalogue
 * @property {GameInfo[]} games
 * @property {string[]} house_rules
 * @property {string[]} level_names
 * @property {number} first_auto_level
 * @property {{file_bytes: number}} limits
 *
 * @typedef {{square: string, owner: string, kind: string}} Piece
 * @typedef {{name: string, value: string}} Tag
 * @typedef {{winners: string[], reason: string}} Result
 * @typedef {{ballot: number, moves: string, name: string | null, barred: boolean}} Ballot
 *
 * @typedef {object} Move
 * @property {string} move
 * @property {string} player
 * @property {string[]} route
 * @property {string[]} captured
 * @property {boolean} crowns
 * @property {string[]} puts_out
 * @property {string} news
 *
 * @typedef {object} Entry How far a move has got.
 * @property {string[]} next
 * @property {string[]} captured
 * @property {boolean} must_capture
 * @property {string | null} move
 * @property {number | null} actions_left
 *
 * @typedef {object} State
 * @property {string} position
 * @property {string} to_move
 * @property {Result | null} result
 * @property {string} status
 * @property {number[] | null} prospects
 * @property {number} level_step
 * @property {string[]} players_in
 * @property {Piece[]} pieces
 * @property {string[]} movable
 * @property {boolean} must_capture
 * @property {(Entry & {route: string[]})[]} legs
 * @property {{move: string, player: string}[]} played
 * @property {Move | null} last
 * @property {Move[]} round
 * @property {string[]} warnings
 *
 * @typedef {object} Offer
 * @property {"draw" | "resignation" | null} offer
 * @property {string} by
 * @property {string | null} declined_by
 * @property {string[]} to_answer
 * @property {State | null} ending
 *
 * @typedef {{words: string, numbers: string, route: string[] | null}} Advice
 *
 * @typedef {object} Line
 * @property {string} move
 * @property {string} text_in_moves
 * @property {string | null} outcome
 * @property {string[]} pv
 * @property {string[]} route
 * @property {string} words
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
 * @property {string} move
 * @property {number[]} before
 * @property {number[]} after
 * @property {string} grade
 * @property {string} mark
 * @property {string[] | null} better
 * @property {string[] | null} better_route
 * @property {string | null} comment
 * @property {boolean} [by_ballot]
 *
 * @typedef {object} Review
 * @property {string | null} opening
 * @property {number | null} ballot
 * @property {number | null} turning_point
 * @property {string} summary
 * @property {string | null} [result_conflict]
 * @property {Record<string, {accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number}>} players
 * @property {Verdict[]} moves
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
 * @property {number} [left] The page's own: the mover's seconds after the move.
 *
 * @typedef {{number: number, game: string | null, tags: Tag[], plies: number, ok: boolean, problems: string[]}} Heading
 *
 * @typedef {{start: number, increment: number, left: Record<string, number>}} Clock In seconds.
 *
 * @typedef {object} Terms How a game is played.
 * @property {string[]} humans
 * @property {number} level
 * @property {boolean} auto
 * @property {number | null} ballot
 * @property {Clock | null} clock
 * @property {Record<string, number>} [offered] At which ply the computer last made each kind of offer.
 */

export {};
