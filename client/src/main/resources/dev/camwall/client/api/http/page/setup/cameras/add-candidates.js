// The cameras that have been found and are not yet saved. The wall holds their settings, and the page only their ids.

import { Store } from "../../kit/store.js";
import { config } from "../config.js";
import { dropPicture, runTrial } from "./add-trial.js";

/**
 * @typedef {object} Candidate
 * @property {string} id
 * @property {string} name
 * @property {string} address with no secret
 * @property {string | null} group
 * @property {string | null} saved_as the camera on the wall that shows the same
 * @property {import("./add-trial.js").Trial} [trial] undefined while it is tried
 * @property {boolean} [ticked] undefined until the user has chosen
 * @property {boolean} [renamed] by the user
 * @property {string} [problem] why it was not saved
 */

/**
 * Unless the user has chosen, those that are new and have been seen to play.
 * @param {Candidate} candidate
 */
export const isChosen = ({ ticked, saved_as, trial }) => ticked ?? (!saved_as && trial?.main.error === null);

/** @extends {Store<Candidate[]>} */
export class Candidates extends Store {
  #closed = new AbortController();
  /** One login serves all four ways. */
  login = { username: "", password: "" };

  constructor() {
    super([]);
  }

  get signal() {
    return this.#closed.signal;
  }

  /**
   * One that is found again takes the place of the first.
   * @param {Candidate[]} found
   */
  add(found) {
    const addresses = new Set(found.map(({ address }) => address));
    const replaced = new Map(this.value.filter((old) => addresses.has(old.address)).map((old) => [old.address, old]));
    // Secret parts print as stars, so such an address may be another camera's.
    const isReplaced = (/** @type {Candidate} */ old) =>
      addresses.has(old.address) && (!old.address.includes("***") || Boolean(old.trial?.main.error));
    const kept = this.value.filter((old) => !isReplaced(old));
    const taken = new Set([...config.value.settings.cameras, ...kept].map(({ name }) => name));
    const added = found.map((candidate) => {
      const old = replaced.get(candidate.address);
      const renamed = Boolean(old?.renamed && isReplaced(old));
      const wanted = old && renamed ? old.name : candidate.name;
      let name = wanted;
      for (let counter = 2; taken.has(name); counter++) {
        name = `${wanted} (${counter})`;
      }
      taken.add(name);
      return { ...candidate, name, renamed };
    });
    for (const old of this.value.filter(isReplaced)) {
      dropPicture(old.trial);
    }
    this.set([...kept, ...added]);
    for (const { id } of added) {
      this.#try(id, {});
    }
  }

  /**
   * @param {(candidate: Candidate) => Partial<Candidate> | false} changes
   */
  change(changes) {
    this.set(this.value.map((candidate) => ({ ...candidate, ...changes(candidate) })));
  }

  /**
   * @param {Candidate[]} some
   * @param {Partial<import("./add-requests.js").Login> & {fingerprint?: string}} [given] they keep it
   */
  retry(some, given = {}) {
    const ids = new Set(some.map(({ id }) => id));
    this.change(({ id }) => ids.has(id) && { trial: undefined });
    for (const { id, trial } of some) {
      dropPicture(trial);
      this.#try(id, { ...given });
    }
  }

  /**
   * @param {string} id
   * @param {object} given
   */
  async #try(id, given) {
    const trial = await runTrial(`candidates/${id}`, given, this.signal);
    if (this.signal.aborted || !this.value.some((candidate) => candidate.id === id)) {
      dropPicture(trial);
    } else {
      this.change((candidate) => candidate.id === id && { trial });
    }
  }

  close() {
    this.#closed.abort();
    for (const { trial } of this.value) {
      dropPicture(trial);
    }
  }
}
