/** @import { Plate } from "./types.js" */
import { round } from "./units.js";

/** Every plate is a whole number of these, so that loads can be found exactly. */
const GRAIN = 0.125;
/** A side holds at most 1,000 kg or lb, which bounds the work below. */
const MOST_GRAINS = 8000;

/** A bar and the plates at hand, with every load that they can make. */
export class LoadedBar {
  #plates;
  /** `#sums[n][g]`: whether the sizes from the nth on can make up `g` grains on one side. */
  #sums;

  /** @param {number} weight Of the bar alone. @param {Plate[]} plates */
  constructor(weight, plates) {
    this.weight = weight;
    this.#plates = plates
      .map(({ weight, pairs }) => ({ grains: weight / GRAIN, pairs }))
      .sort((first, second) => second.grains - first.grains);
    const owned = this.#plates.reduce((total, { grains, pairs }) => total + grains * pairs, 0);
    const most = Math.min(owned, MOST_GRAINS);
    this.#sums = [new Uint8Array(most + 1).fill(1, 0, 1)];
    for (const { grains, pairs } of this.#plates.toReversed()) {
      // The fewest plates of this size that each sum needs, so that each size takes one pass.
      const [needed, reachable] = [new Uint32Array(most + 1), this.#sums[0].slice()];
      for (let sum = 0; sum <= most; sum++) {
        if (reachable[sum]) continue;
        needed[sum] = sum < grains ? pairs + 1 : needed[sum - grains] + 1;
        if (needed[sum] <= pairs) reachable[sum] = 1;
      }
      this.#sums.unshift(reachable);
    }
    /** Every load that can be made, lightest first, starting with the empty bar. @type {number[]} */
    this.loads = [];
    this.#sums[0].forEach((isReachable, sum) => {
      if (isReachable) this.loads.push(round(weight + 2 * sum * GRAIN, 3));
    });
  }

  /** The plates on one side, the heaviest possible first. @param {number} load One of `loads`. */
  platesPerSide(load) {
    let left = Math.round((load - this.weight) / 2 / GRAIN);
    return this.#plates.flatMap(({ grains, pairs }, size) => {
      let count = Math.min(pairs, Math.floor(left / grains));
      while (count > 0 && !this.#sums[size + 1][left - count * grains]) count--;
      left -= count * grains;
      return Array.from({ length: count }, () => grains * GRAIN);
    });
  }
}
