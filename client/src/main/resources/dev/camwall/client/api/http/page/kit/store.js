/**
 * A value that several components show. Replace it whole, and do not change it in place.
 * @template T
 */
export class Store extends EventTarget {
  /** @param {T} value */
  constructor(value) {
    super();
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.dispatchEvent(new Event("change"));
  }
}
