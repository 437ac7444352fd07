// A number that runs up or down to its new value.

import { Component, createElement, prefersCalm } from "../lib/html.js";

/** @typedef {{value: number, from?: number, duration: number, delay: number}} Props */

/** @extends {Component<Props>} */
class Count extends Component {
  #shown = prefersCalm() ? this.props.value : (this.props.from ?? this.props.value);
  #frame = 0;

  componentDidMount() {
    this.#run();
  }

  /** @param {Props} before */
  componentDidUpdate(before) {
    if (before.value !== this.props.value) this.#run();
  }

  componentWillUnmount() {
    cancelAnimationFrame(this.#frame);
  }

  #run() {
    const [{ value, duration, delay }, from, start] = [this.props, this.#shown, performance.now()];
    const step = () => {
      const done = Math.min(Math.max((performance.now() - start - delay) / duration, 0), 1);
      this.#shown = Math.round(from + (value - from) * done);
      this.forceUpdate();
      if (done < 1) this.#frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#frame);
    if (from !== value && !prefersCalm()) step();
  }

  render() {
    if (prefersCalm()) this.#shown = this.props.value;
    return this.#shown;
  }
}

/**
 * @param {number} value
 * @param {Partial<Props>} [options] times are in milliseconds
 */
export function count(value, options) {
  return createElement(Count, { value, duration: 260, delay: 0, ...options });
}
