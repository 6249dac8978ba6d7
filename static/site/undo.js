// A notice of what was just removed, with the button that brings it back.

import { find } from "./elements.js";

/** Each press undoes one more step, the latest first. */
export class Undo {
  #notice;
  /** @type {{words: string, putBack: () => void}[]} */
  #steps = [];

  /** @param {string} selector Finds a notice from `site/undo.html`. */
  constructor(selector) {
    this.#notice = find(selector, HTMLElement);
    this.button = find("button", HTMLButtonElement, this.#notice);
    this.button.addEventListener("click", () => {
      const step = this.#steps.pop();
      this.#show();
      step?.putBack();
    });
  }

  /**
   * @param {string} words What has happened.
   * @param {() => void} putBack
   */
  offer(words, putBack) {
    this.#steps.push({ words, putBack });
    this.#show();
  }

  /** For when what the steps would put back no longer belongs on the page. */
  withdraw() {
    this.#steps = [];
    this.#show();
  }

  #show() {
    this.#notice.hidden = !this.#steps.length;
    find("span", HTMLElement, this.#notice).textContent = this.#steps.at(-1)?.words ?? "";
  }
}
