/** The shapes of what the server sends. docs/http.md describes them. */

/**
 * @typedef {{value: number, owner: number, cards: string[], single: boolean}} Build
 * @typedef {{size: number, top: string | null, sweeps: string[]}} Pile
 *
 * @typedef {object} Board
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {string[]} loose
 * @property {Build[]} builds
 * @property {number[]} hand_sizes
 * @property {Pile[]} piles
 * @property {number} stock
 * @property {number} dealer
 * @property {number | null} last
 * @property {number[]} totals
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {"person" | "bot" | "open"} kind
 * @property {string | null} [bot]
 * @property {boolean} [warming_up]
 * @property {boolean} [connected]
 * @property {boolean} [away]
 * @property {boolean} [wants_rematch]
 *
 * @typedef {{type: "move", seat: number, kind: string, card: string, cards: string[],
 *   stolen: number[], text: string, board: Board}} Moved
 * @typedef {{ply: number, round: number} & (Moved
 *   | {type: "deal", first: boolean, last: boolean, board: Board}
 *   | {type: "sweep", seat: number}
 *   | {type: "leftovers", seat: number, cards: string[], board: Board}
 *   | {type: "undo", seat: number, board: Board}
 *   | {type: "round_end"})} Happening
 *
 * @typedef {{item: string, label: string, card: string | null, counts: number[],
 *   points: number[], note: string}} Line
 *
 * @typedef {object} Count
 * @property {number} number
 * @property {Line[]} lines
 * @property {number[]} points
 * @property {number[]} totals
 * @property {number | null} winner
 * @property {{seat: number | null, cards: string[]}} leftovers
 * @property {boolean} tied
 * @property {string} deck
 * @property {string | null} salt
 * @property {string | null} fingerprint
 *
 * @typedef {object} Facts
 * @property {string} id
 * @property {number} ply
 * @property {number | null} seat
 * @property {number[]} my_seats
 * @property {Seat[]} seats
 * @property {number[]} sides
 * @property {string} rules
 * @property {number} target
 * @property {Record<string, number>} prizes
 * @property {boolean} for_children
 * @property {boolean} started
 * @property {number} round
 * @property {number | null} winner
 * @property {string | null} fingerprint
 * @property {boolean} helps
 * @property {boolean} assisted
 * @property {boolean} can_undo
 * @property {string | null} rematch
 * @property {{seat: number, reaction: string}[]} reactions
 * @property {Happening[]} events
 * @property {Count[]} rounds
 *
 * @typedef {Board & Facts} View
 *
 * @typedef {{move: string, kind: string, label: string, text: string, cards: string[],
 *   leaves: string[]}} Action
 * @typedef {{actions: Action[], take_all: Action | null, usable: string[], total: string,
 *   reason: string}} Choices
 *
 * @typedef {Record<string, string | number | boolean>} Values
 * @typedef {{name: string, title: string, summary: string, values: Values}} RuleSet
 * @typedef {{name: string, label: string, example: string, range: number[] | null,
 *   choices: {value: string, label: string}[]}} Option
 * @typedef {{rule_sets: RuleSet[], options: Option[],
 *   levels: {bot: string, title: string}[]}} Catalogue
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {number} created
 * @property {string} rules
 * @property {number} seat
 * @property {number[]} my_seats
 * @property {Seat[]} seats
 * @property {number[]} sides
 * @property {boolean} started
 * @property {number[]} totals
 * @property {number | null} winner
 * @property {number} rounds_played
 * @property {boolean} assisted
 * @property {boolean} imported
 * @property {boolean} for_children
 *
 * A screen draws into `root`. `left` is aborted when the player goes elsewhere.
 * @typedef {(root: HTMLElement, path: string[], left: AbortSignal) => Promise<void>} Screen
 */

export {};
