// The shapes of what the study routes send, which docs/routes.md describes.

/** @import {FlatNode} from "../types.js" */

/**
 * @typedef {object} Tally It also has the wins of each player, by name.
 * @property {number} games
 * @property {number} draws
 * @property {number} unfinished
 * @property {string | null} opening
 *
 * @typedef {{number: number, ply: number, move: string | null, caption: string}} Visit
 * @typedef {Tally & {summary: string, moves: (Tally & {move: string})[], list: Visit[]}} Exploration
 * @typedef {{move: string, score_text: string, book: number | null, book_text: string | null}} Opinion
 *
 * @typedef {{verdict: string, words: string, nodes: FlatNode[]}} WholeLine
 *
 * @typedef {object} Checked A problem.
 * @property {string} verdict
 * @property {string} words
 * @property {number} ply Where it stands in its record.
 * @property {number} seconds The page's own: how long it was allowed.
 *
 * @typedef {object} Habits
 * @property {number} games
 * @property {string[]} findings
 * @property {{name: string, moves: number, errors: number, accuracy: number}[]} parts
 * @property {{number: number, ply: number, text: string}[]} worst
 *
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} position
 * @property {string} title
 * @property {string} task
 * @property {number | null} grade
 * @property {"new" | "due" | "waiting" | "learnt"} state Only in a Practice.
 *
 * @typedef {object} Practice
 * @property {{tried: number, learnt: number, due: number, next_due: string | null}} summary
 * @property {Puzzle[]} due
 * @property {Puzzle[]} shipped
 * @property {Puzzle[]} mistakes
 * @property {Puzzle[]} puzzles
 *
 * @typedef {{judgement: "wrong" | "right" | "solved", replies: string[], words: string}} Answer
 * @typedef {{step: number, words: string, square: string | null, move: string | null, is_miss: boolean}} Clue
 */

/**
 * The page's own. A file's problem has no puzzle until it has been posed.
 * @typedef {{number: number, state: Puzzle["state"], puzzle?: Puzzle}} Entry
 * @typedef {{title: string, fileId: string, entries: Entry[], index: number}} PuzzleSet
 */

export {};
