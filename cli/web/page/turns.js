// The viewer's stage and game list, as the page needs them. "The next move" and "the previous game"
// mean the one after all earlier actions, so they are worked out in their turn (session.js).
import { GameList } from '../games.js';
import { Stage } from '../stage.js';
import { recall, remember } from './preferences.js';

/** @import { Stop } from '../stops.js' */
/** @import { Session } from './session.js' */

export class PageStage extends Stage {
  /**
   * @param {Session} session
   * @param {(stop: Stop) => void} onStep
   */
  constructor(session, onStep) {
    super(onStep);
    this.session = session;
    if (recall('flipped') === 'true') this.flip();
  }

  /** @param {(stop: Stop) => Stop | undefined} step */
  take(step) {
    this.session.enqueue(() => super.take(step));
    return Boolean(this.stop && step(this.stop));
  }

  flip() {
    super.flip();
    remember('flipped', String(this.flipped));
  }
}

export class PageGameList extends GameList {
  /** @param {Session} session */
  constructor(session) {
    super((index) => session.enqueue(() => session.showGame(index)));
    this.session = session;
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.unfold(false);
    this.session.enqueue(() => {
      const index = this.neighbour(direction);
      if (index !== undefined) this.session.showGame(index);
    });
  }
}
