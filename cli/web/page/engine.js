// Asks questions of a worker (worker.js), which answers them in order. The page keeps a worker for
// each kind of work that can take long, so that a search for repairs never delays a check.
import { byId } from '../dom.js';

/** @import { Answers, Source } from './answers.js' */

/** What a question ends with if its answer is no longer wanted. */
export class Cancelled extends Error {}

const workerAddress = URL.createObjectURL(new Blob([byId('engine-worker').textContent ?? ''], { type: 'text/javascript' }));
const moduleBytes = decodeBase64(byId('engine-module').textContent ?? '');

/** @param {string} text */
function decodeBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Source | undefined} The one that the worker holds. */
  #loaded;
  /** @type {{resolve: (answer: never) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /**
   * @template {keyof Answers} Question
   * @param {Source} source
   * @param {Question} question
   * @param {(number | string)[]} values
   * @returns {Promise<Answers[Question]>}
   */
  ask(source, question, ...values) {
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ source: source === this.#loaded ? undefined : source, question, values });
    this.#loaded = source;
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Abandons the questions that are still open. */
  cancel() {
    if (this.#waiting.length) this.#stop(new Cancelled());
  }

  /** @param {Error} error */
  #stop(error) {
    this.#worker?.terminate();
    this.#worker = this.#loaded = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  #startWorker() {
    const worker = new Worker(workerAddress);
    worker.addEventListener('message', ({ data }) => {
      if (worker !== this.#worker) return;
      const asker = this.#waiting.shift();
      if ('error' in data) asker?.reject(new Error(data.error));
      else asker?.resolve(/** @type {never} */ (data.answer));
    });
    worker.addEventListener('error', () => this.#stop(new Error('This browser does not let the checker run.')));
    worker.postMessage({ module: moduleBytes });
    return worker;
  }
}

/** For the questions that are never cancelled: those of files, the form, saving and the menus. */
export const patientEngine = new Engine();
