// The pupil's work, with its Undo. It stays in this tab, so that a reload loses none of it.

import { dataOf, find } from "../../site/elements.js";
import { tabStore } from "../../site/storage.js";
import { clock } from "../clock.js";
import { given } from "./console.js";

/** @import { Blocks } from "./console.js" */
/** @typedef {{blocks: Blocks, box: number, choice: number | null}} Draft `box` is the one in hand. */

const { address } = dataOf(find("#panel", HTMLElement));
const key = `play ${address}`;
history.replaceState(null, "", address);

/** @type {() => Draft} */
const fresh = () => ({ blocks: structuredClone(given.blocks), box: 0, choice: null });
const stored = tabStore.read(key);
clock.set(stored?.seconds ?? 0);

/** For each box: its block, and its position there. */
export const BOXES = given.blocks.flatMap(([steps], block) => steps.map((_, n) => [block, n]));

export const work = {
  /** @type {Draft} */
  draft: stored?.draft ?? fresh(),
  /** @type {Draft[]} */
  undos: stored?.undos ?? [],
  onChange() {},

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.undos.push(this.draft);
    this.show({ ...this.draft, ...changes });
  },

  /** @param {Draft} draft */
  show(draft) {
    this.draft = draft;
    this.remember();
    this.onChange();
  },

  /** @param {number} box */
  pick(box) {
    this.show({ ...this.draft, box });
  },

  /**
   * In a program with a bug only one step may change, so an earlier change is taken back.
   * @param {string} step
   */
  put(step) {
    const { box } = this.draft;
    const [[block, n], isMending] = [BOXES[box], given.task === "debug"];
    const blocks = structuredClone(isMending ? given.blocks : this.draft.blocks);
    blocks[block][0][n] = step;
    this.change({ blocks, box: isMending ? box : Math.min(box + 1, BOXES.length - 1) });
  },

  /**
   * @param {number} block
   * @param {number | null} times
   */
  repeat(block, times) {
    const blocks = structuredClone(this.draft.blocks);
    blocks[block][1] = times;
    this.change({ blocks });
  },

  undo() {
    this.show(this.undos.pop() ?? this.draft);
  },

  erase() {
    this.change(fresh());
  },

  remember() {
    tabStore.write(key, { draft: this.draft, undos: this.undos, seconds: clock.seconds });
  },
};
