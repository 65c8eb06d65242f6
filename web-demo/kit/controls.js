import { element } from './element.js';

/** The row of controls beside a scene. Once used, each hands the keyboard back to the scene. */
export class Controls {
  root = element('div', { className: 'controls' });
  #keys;

  /**
   * @param {import('./keys.js').Keys} keys
   * @param {HTMLElement} view
   */
  constructor(keys, view) {
    this.#keys = keys;
    // Someone who steps through a list by keyboard stays in it.
    let typing = false;
    this.root.onkeydown = ({ code }) => void (typing = code !== 'Tab' && code !== 'Enter');
    this.root.onkeyup = this.root.onpointerdown = () => void (typing = false);
    this.root.onchange = () => void (typing || view.focus({ preventScroll: true }));
  }

  /**
   * Buttons that stand in for keys. A finger can slide from one to the next.
   * @param {Record<string, string>} labels By action.
   */
  pad(labels) {
    const buttons = Object.entries(labels).map(([value, textContent]) =>
      element('button', { value, textContent, tabIndex: -1 }),
    );
    const pad = this.root.appendChild(element('div', { className: 'pad' }, buttons));
    const follow = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
      if (!pad.hasPointerCapture(pointerId)) return;
      const under = document.elementFromPoint(clientX, clientY);
      this.#keys.hold(pointerId, buttons.find((button) => button === under)?.value);
    };
    pad.onpointerdown = (event) => {
      pad.setPointerCapture(event.pointerId);
      follow(event);
    };
    pad.onpointermove = follow;
    pad.onpointerup = pad.onpointercancel = ({ pointerId }) => this.#keys.hold(pointerId);
    pad.oncontextmenu = () => false;
  }

  /**
   * @param {string} textContent
   * @param {() => void} onclick
   */
  button(textContent, onclick) {
    this.root.append(element('button', { textContent, onclick }));
  }

  /**
   * @param {string} label
   * @param {string[]} names
   */
  select(label, names, value = names[0]) {
    const options = names.map((name) => new Option(name, name, false, name === value));
    return this.#labelled(label, element('select', { ariaLabel: label }, options));
  }

  /**
   * @param {string} label
   * @param {{ min: number, max: number, step: number, value: number }} range
   */
  slider(label, range) {
    return this.#labelled(label, element('input', { type: 'range', ...range }));
  }

  /** @param {string} label */
  checkbox(label, checked = false) {
    return this.#labelled(label, element('input', { type: 'checkbox', checked }));
  }

  /**
   * @template {HTMLElement} Control
   * @param {string} label
   * @param {Control} control
   */
  #labelled(label, control) {
    this.root.append(element('label', {}, [label, control]));
    return control;
  }
}
