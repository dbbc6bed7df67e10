// The shapes of what the engine is asked and what it answers. The C files of cli/web/engine/ write
// the answers, and worker.js turns each span into offsets of the editor's text.

/** @import { Picture } from '../board.js' */
/** @import { Heading } from '../games.js' */
/** @import { Path, Score, Span } from '../stops.js' */

/**
 * @typedef {Record<string, string>} Settings By the names of the program's options.
 *
 * @typedef {object} Source What is to be read. It is never changed, only replaced.
 * @property {string | Uint8Array} content Bytes only for a file that is to be decoded.
 * @property {Settings} settings
 *
 * @typedef {object} Problem A finding, with its place in the text.
 * @property {number} game From 1; 0 if it is about the whole text.
 * @property {number} index Among the findings of its game; past their end if it is of two sheets.
 * @property {number} line
 * @property {number} column
 * @property {Span} span
 * @property {string} severity
 * @property {string} code
 * @property {string} message
 * @property {string} detail
 *
 * @typedef {object} Report
 * @property {(Heading & {span: Span})[]} games
 * @property {Problem[]} findings
 * @property {number} unlisted How many more findings there are.
 * @property {[number, number][]} pairs The games, from 1, that are two sheets of one.
 * @property {boolean} [guessedPairs] Whether those that no tag declares were looked for.
 * @property {boolean} [isProse] Whether it is running text, out of which games might be taken.
 *
 * @typedef {object} Sheet What an editor needs to know of a game besides its score.
 * @property {Span} span From its first tag or token to its last.
 * @property {boolean} editable Whether it is PGN, so that moves and tags can be written into it.
 * @property {boolean} needsRepair
 * @property {{name: string, value: string, span: Span}[]} tags
 * @property {{span: Span}[]} markers The results that close it.
 *
 * @typedef {Score & Sheet} GameData
 *
 * @typedef {{span: Span, before: string, after: string}} Slot Where a move goes, and its context.
 * @typedef {{text: string, path: Path, promotion: string, fen: string, result: string}} LegalMove
 * @typedef {{moves: LegalMove[], slot: Slot, gap?: Slot, numberSkips?: boolean, remarkFollows: boolean}} Choices
 *   After a move that has a successor, the slot is that of a variation, and the gap that of a move
 *   that was left out. The successor may have a later number than is due, or be a remark without braces.
 * @typedef {{message: string, detail: string, picture: Picture}} Refusal
 *
 * @typedef {{label: string, pins: string}} Choice What the paper may show at a doubtful move.
 *
 * @typedef {object} RepairEdit
 * @property {number} game The sheet that it changes.
 * @property {'replace' | 'insert' | 'delete' | 'swap' | 'keep'} kind
 * @property {number} ply The moves before it in the repaired game.
 * @property {number} plies The moves that it puts in.
 * @property {string} was
 * @property {string} words
 * @property {string} reason
 * @property {Choice[]} choices None if it is certain; else the first is the edit itself.
 *
 * @typedef {object} Reading
 * @property {RepairEdit[]} edits
 * @property {{span: Span, changes: boolean, text: string, status: string, score: Score}[]} sheets
 *   As they are repaired. The first is the game that was asked about.
 * @property {number} [stopsEarlier] The game that lacks the other sheet's last moves.
 *
 * @typedef {{certain: boolean, exhausted: boolean, movesDiffer: boolean, resultsDiffer: boolean, reading?: Reading}} Repairs
 *
 * @typedef {object} Extract The games of a running text, and counts of what is in none of them.
 * @property {string} text
 * @property {number} games
 * @property {number} words
 * @property {number} pageMarks
 * @property {number} diagrams
 * @property {number} copies
 * @property {number[]} strays The lines of moves that look like a main line.
 *
 * @typedef {object} Answers By question.
 * @property {{letters: {name: string, letters: string}[], tiebreaks: {name: string, meaning: string}[]}} menus
 * @property {{text: string, isGuess: boolean, problem: string}} decode
 * @property {Report} check
 * @property {GameData} game
 * @property {Choices} moves
 * @property {Refusal} explain
 * @property {{date: string}} date
 * @property {Repairs} repairs
 * @property {Extract} extract
 * @property {{text: string, lostVariations: number, keptAsWritten: number[]}} write
 * @property {{text: string}} table
 * @property {{text: string}} table_page
 * @property {{text: string}} table_csv
 */

export {};
