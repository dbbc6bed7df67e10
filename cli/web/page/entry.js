// Enters moves: a piece is picked up and put down, and the move is written into the text. The engine
// lists the legal moves and explains the others. gestures.js says which squares were touched.
import { PIECE_NAMES, colourOf, piecesOf } from '../board.js';
import { addText, byId } from '../dom.js';
import { choose, toast } from './dialogs.js';
import { changesOfResult } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Mark } from '../board.js' */
/** @import { Stage } from '../stage.js' */
/** @import { Span, Stop } from '../stops.js' */
/** @import { Choices, LegalMove, Slot } from './answers.js' */
/** @import { OpenGame, Session } from './session.js' */

/** @type {Record<string, string | undefined>} By the squares of the king and the rook. */
const CASTLING_TARGETS = { e1h1: 'g1', e1a1: 'c1', e8h8: 'g8', e8a8: 'c8' };

/** Unreadable text of this length, like "e9e5", could be two moves that ran together. */
const SHORTEST_PAIR = 4;

/** @param {LegalMove[]} moves The promotions of one pawn on one square, or a single move. */
async function choosePromotion(moves) {
  if (moves.length === 1) return moves[0];
  const ordered = [...'qrbn'].flatMap((letter) => moves.filter(({ promotion }) => promotion === letter));
  const names = ordered.map(({ promotion }) => PIECE_NAMES[promotion].replace(/./, (initial) => initial.toUpperCase()));
  return ordered[await choose('Promote the pawn to', names)];
}

export class Entry {
  /** @type {{square: string, choices: Choices} | undefined} */
  #held;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {() => Promise<boolean>} offerConversion Called at a try to enter a move in a table.
   */
  constructor(session, stage, offerConversion) {
    this.session = session;
    this.stage = stage;
    this.offerConversion = offerConversion;
    session.addEventListener('stop', () => (this.#held = undefined));
  }

  /** The stop that a new move follows. At a move that fails, the new one goes in its place or before it. */
  get #base() {
    const { stop } = this.session;
    if (stop !== this.stage.stop) return undefined; // a repair is being previewed
    const base = stop?.item.kind === 'failed' ? stop.parent : stop;
    return base?.item.fen ? base : undefined;
  }

  /**
   * The piece of the side to move that stands on the square, on either board.
   * @param {string} square
   */
  moverOn(square) {
    const fen = this.#base?.item.fen ?? '';
    const side = fen.split(' ')[1] === 'w' ? 'white' : 'black';
    return piecesOf(fen).find((piece) => piece.square === square && colourOf(piece) === side);
  }

  /**
   * A click or a tap: picks a piece up, puts it back, or moves it.
   * @param {string} board
   * @param {string} square
   */
  touch(board, square) {
    this.session.enqueue(() => {
      const mover = this.moverOn(square);
      if (this.#held?.square === square) return this.#putBack();
      // Where the player's own piece is only a ghost, the square looks empty, so this is a try.
      if (this.#held && mover?.board !== board) return this.#moveTo(square);
      return mover ? this.#pickUp(square) : this.#sayWhoMoves();
    });
  }

  /** @param {string} square */
  startDrag(square) {
    this.session.enqueue(() => (this.moverOn(square) ? this.#pickUp(square) : this.#putBack()));
  }

  /** @param {string | undefined} square Nothing if the piece was dropped off the boards. */
  endDrag(square) {
    this.session.enqueue(() => {
      if (square !== this.#held?.square) return square ? this.#moveTo(this.#targetOfDrop(square)) : this.#putBack();
      return undefined;
    });
  }

  /**
   * Dropping the king on its rook is a way of pointing at the square that castling takes it to.
   * @param {string} square
   */
  #targetOfDrop(square) {
    const from = this.#held?.square ?? '';
    const pieces = [from, square].map((each) => this.moverOn(each)?.letter).join('');
    return (/^(KR|kr)$/.test(pieces) && CASTLING_TARGETS[from + square]) || square;
  }

  cancel() {
    this.session.enqueue(() => this.#putBack());
  }

  #putBack() {
    this.#held = undefined;
    if (this.session.stop) this.stage.show(this.session.stop, this.session.finding);
  }

  #sayWhoMoves() {
    const fen = this.#base?.item.fen;
    if (fen) this.stage.say(`${fen.split(' ')[1] === 'w' ? 'White' : 'Black'} is to move: pick a piece on either board.`);
    else if (this.session.stop !== this.stage.stop) this.stage.say('This is a preview. Accept the repair or leave it before you enter moves.');
    else this.stage.say('No move can be entered here, as the game does not replay this far.');
  }

  /** @param {string} square */
  async #pickUp(square) {
    const { game, source, engine } = this.session;
    const [base, piece] = [this.#base, this.moverOn(square)];
    if (!game || !base?.item.fen || !piece) return;
    const choices = await engine.ask(source, 'moves', game.index + 1, base.item.id ?? 0);
    this.#held = { square, choices };
    const paths = choices.moves.map(({ path }) => path).filter(([from]) => from === square);
    const targets = [...new Set(paths.map(([, to]) => to))];
    const arrival = paths[0]?.[3];
    /** @type {Mark[]} */
    const marks = [...(base.item.marks ?? []).filter(([kind]) => kind === 'check'), ['selected', piece.board, square]];
    for (const target of targets) marks.push(['passes', piece.board, target], ['legal', arrival, target]);
    this.stage.draw({ fen: base.item.fen, marks });
    const name = `The ${PIECE_NAMES[piece.letter.toLowerCase()]} on ${square}`;
    this.stage.say(arrival ? `${name} can go to ${targets.sort().join(', ')}, and arrives on board ${arrival}.` : `${name} has no legal move. Try one to see why.`);
  }

  /** @param {string} target */
  async #moveTo(target) {
    const { game, source, engine } = this.session;
    const [held, base] = [this.#held, this.#base];
    if (!held || !game || !base) return;
    this.#held = undefined;
    const fitting = held.choices.moves.filter(({ path }) => path[0] === held.square && path[1] === target);
    if (fitting.length) {
      const move = await choosePromotion(fitting);
      if (!move || !(await this.#play(game, base, move, held.choices))) this.#putBack();
      return;
    }
    const refusal = await engine.ask(source, 'explain', game.index + 1, base.item.id ?? 0, held.square + target);
    this.stage.draw(refusal.picture);
    this.stage.say(refusal.message, 'error');
    if (refusal.detail) addText(byId('status'), 'span', 'muted', ` ${refusal.detail}`);
  }

  /**
   * @param {OpenGame} game
   * @param {Stop} base
   * @param {LegalMove} move
   * @param {Choices} choices
   * @returns {Promise<boolean>} Whether the move was made.
   */
  async #play(game, base, move, choices) {
    const { next } = base;
    for (let written = next; written; written = written.variation) {
      if (written.item.fen !== move.fen) continue;
      this.session.stepTo(written);
      return true;
    }
    if (!game.editable) return (await this.offerConversion()) && this.#playAfterConversion(base, move);
    if (!next?.item.span) {
      this.#write(game, move.text, choices.slot, base.replaces ? undefined : { old: '*', new: move.result });
      return true;
    }
    const { gap } = choices;
    const old = `${next.item.number} ${next.item.text}`;
    const mayInsert = gap && (choices.numberSkips || (await this.#mendsWhatFollows(game, move, gap)));
    /** @type {[label: string, run: () => void][]} */
    const ways = [[`Replace it by ${move.text}`, () => this.#replace(game, next, move, choices)]];
    if (mayInsert) ways.unshift([`Insert ${move.text} before it`, () => this.#write(game, move.text, gap)]);
    if (next.item.kind === 'move') ways.push(['Add a variation', () => this.#write(game, move.text, choices.slot)]);
    const question = mayInsert ? `A move seems to be left out before ${next.item.text}.` : `The game goes on with ${old}.`;
    const mayHoldMore = !choices.remarkFollows && next.findings.some(({ code }) => code === 'syntax') && next.item.span[1] - next.item.span[0] >= SHORTEST_PAIR;
    const way = ways[ways.length > 1 || mayHoldMore ? await choose(question, ways.map(([label]) => label)) : 0];
    way?.[1]();
    return Boolean(way);
  }

  /**
   * Whether more of the written moves replay once this one stands before them.
   * @param {OpenGame} game
   * @param {LegalMove} move
   * @param {Slot} gap
   */
  async #mendsWhatFollows(game, move, { span: [at], before, after }) {
    if (!game.items.some(({ kind }) => kind === 'failed')) return false;
    const { editor, source } = this.session;
    const { text } = editor;
    const content = text.slice(game.span[0], at) + before + move.text + after + text.slice(at, game.span[1]);
    const tried = await patientEngine.ask({ content, settings: source.settings }, 'game', 1);
    const [replayed, replayedThen] = [game, tried].map(({ items }) => items.filter(({ kind }) => kind === 'move').length);
    return replayedThen > replayed + 1;
  }

  /**
   * The new text has its own stops and may have other letters, so both are found by their positions.
   * @param {Stop} oldBase
   * @param {LegalMove} oldMove
   * @returns {Promise<boolean>} Whether the move was made.
   */
  async #playAfterConversion(oldBase, oldMove) {
    await this.session.settled();
    const { game, source, engine } = this.session;
    const isSame = (/** @type {Stop} */ stop) => stop.item.fen === oldBase.item.fen && !stop.replaces === !oldBase.replaces;
    const base = game && [...game.stops.values()].find(isSame);
    if (!game?.editable || !base) return false;
    const choices = await engine.ask(source, 'moves', game.index + 1, base.item.id ?? 0);
    const move = choices.moves.find(({ fen }) => fen === oldMove.fen);
    return move ? this.#play(game, base, move, choices) : false;
  }

  /**
   * Puts the move in the place of a written ply. A remark that was taken for a ply becomes a comment.
   * @param {OpenGame} game
   * @param {Stop} written
   * @param {LegalMove} move
   * @param {Choices} choices
   */
  #replace(game, written, move, { moves, remarkFollows }) {
    const { editor } = this.session;
    const span = /** @type {Span} */ (written.item.span);
    const was = editor.text.slice(...span);
    const comment = remarkFollows ? `{${was}}` : '';
    /** @param {string} words */
    const tell = (words) => toast(words, { brief: true, action: ['Undo', () => editor.undo()] });
    // In "2. Be2 a quiet move Nf6", only the braces are missing.
    if (comment && written.next?.item.text === move.text) {
      this.#write(game, comment, { span, before: '', after: '' });
      this.session.goTo({ game: game.index, stop: written.next.item.id });
      tell(`“${was}” is now a comment.`);
      return;
    }
    const endsMainLine = !written.replaces && !written.next;
    const old = moves.find(({ fen }) => fen === written.item.fen)?.result ?? '*';
    this.#write(game, move.text, { span, before: comment && `${comment} `, after: '' }, endsMainLine ? { old, new: move.result } : undefined);
    tell(`Replaced “${was}” by ${move.text}${comment && ', and kept it as a comment'}.`);
  }

  /**
   * @param {OpenGame} game
   * @param {string} text
   * @param {Slot} slot
   * @param {{old: string, new: string}} [decided] What the main line's last position decides, before
   *   and after the change. The result follows it, unless the players gave another.
   */
  #write(game, text, { span: [from, to], before, after }, decided) {
    const { result } = this.session.report.games[game.index];
    const follows = decided && [decided.old, '*'].includes(result) && decided.new !== result;
    const changes = [{ from, to, insert: before + text + after }, ...(follows ? changesOfResult(game, decided.new) : [])];
    this.session.fillBlank();
    this.session.editor.edit(changes, { from, ahead: before.length + text.length });
  }
}
