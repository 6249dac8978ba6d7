// What the pages keep in the browser. With site data blocked or the store full, nothing here throws.

/** One of the browser's two stores, holding JSON values. */
class Store {
  #open;

  /** @param {() => Storage} open Throws when site data is blocked. */
  constructor(open) {
    this.#open = open;
  }

  /**
   * The value under `key`, or null. What is not JSON comes back as its text.
   * @param {string} key
   * @returns {any}
   */
  read(key) {
    let text = null;
    try {
      text = this.#open().getItem(key);
      return text && JSON.parse(text);
    } catch {
      return text;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @returns {boolean} Whether it was kept. If not, the key holds what it held before.
   */
  write(key, value) {
    try {
      this.#open().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    if (this.keys().includes(key)) this.#open().removeItem(key);
  }

  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(this.#open());
    } catch {
      return [];
    }
  }
}

/** For this tab. A browser that reopens a closed tab brings it back too. */
export const tabStore = new Store(() => sessionStorage);

/** For every tab in this browser. Safari empties it after seven days of use without a visit. */
export const deviceStore = new Store(() => localStorage);
