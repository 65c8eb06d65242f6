// What every scene needs of the page: a canvas, a loop, input and a few controls. None of it is math.

/** @typedef {(dt: number, time: number) => void} Frame */
/** @typedef {(stage: Stage) => Frame | Promise<Frame>} Scene */

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Space: 'action',
  KeyQ: 'turnLeft',
  KeyE: 'turnRight',
};

export const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export class Stage {
  width = 800;
  height = 520;
  view = find('#view');
  /** In the scene's units. `pressed` lasts one frame. */
  pointer = { x: 0, y: 0, down: false, pressed: false };
  /** @type {Set<string>} */
  held = new Set();
  /** @type {Set<string>} Went down since the last frame. */
  pressed = new Set();
  #closing = new AbortController();
  #shownAt = -Infinity;

  constructor() {
    for (const id of ['#view', '#controls', '#readouts']) find(id).replaceChildren();
    const { signal } = this.#closing;
    const point = (/** @type {PointerEvent} */ event) => {
      const { left, top, width } = this.view.getBoundingClientRect();
      this.pointer.x = ((event.clientX - left) * this.width) / width;
      this.pointer.y = ((event.clientY - top) * this.width) / width;
      this.pointer.down = event.buttons > 0;
      if (event.type !== 'pointerdown') return;
      this.pointer.pressed = true;
      this.view.setPointerCapture(event.pointerId);
    };
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']))
      this.view.addEventListener(type, point, { signal });
    addEventListener(
      'keydown',
      (event) => {
        if (
          !KEYS[event.code] ||
          event.ctrlKey ||
          event.metaKey ||
          document.activeElement?.matches('input, select, pre, #copy')
        )
          return;
        event.preventDefault();
        if (!event.repeat) this.#press(KEYS[event.code]);
      },
      { signal },
    );
    addEventListener('keyup', (event) => this.held.delete(KEYS[event.code]), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
  }

  /** @param {string} name */
  #press(name) {
    this.held.add(name);
    this.pressed.add(name);
  }

  /**
   * -1, 0 or 1.
   * @param {string} less
   * @param {string} more
   */
  axis(less, more) {
    return +this.held.has(more) - +this.held.has(less);
  }

  /**
   * Calls `resize` now and after each change, with the device pixels to a scene unit.
   * @param {(scale: number) => void} resize
   */
  onResize(resize) {
    const fit = () => resize((this.view.clientWidth * devicePixelRatio) / this.width);
    addEventListener('resize', fit, { signal: this.#closing.signal });
    fit();
  }

  /** A 2D context in the scene's units, sharp on any screen. */
  canvas() {
    const canvas = this.view.appendChild(element('canvas', {}));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.onResize((scale) => {
      canvas.width = Math.round(this.width * scale);
      canvas.height = Math.round(this.height * scale);
      context.scale(scale, scale);
      context.lineCap = context.lineJoin = 'round';
    });
    return context;
  }

  /** @param {string} text */
  hint(text) {
    find('#hint').textContent = text;
  }

  /**
   * Buttons that stand in for keys.
   * @param {Record<string, string>} labels
   */
  buttons(labels) {
    for (const [name, textContent] of Object.entries(labels)) {
      const release = () => this.held.delete(name);
      const events = {
        onpointerdown: () => this.#press(name),
        onpointerup: release,
        onpointerleave: release,
        oncontextmenu: () => false,
      };
      find('#controls').append(element('button', { textContent, tabIndex: -1, ...events }));
    }
  }

  /**
   * @param {string} label
   * @param {string[]} names
   * @param {string} value
   */
  select(label, names, value) {
    const select = element(
      'select',
      { ariaLabel: label },
      names.map((name) => new Option(name, name, false, name === value)),
    );
    find('#controls').append(element('label', {}, [label, select]));
    return select;
  }

  /**
   * @param {string} label
   * @param {number} min
   * @param {number} max
   * @param {number} step
   * @param {number} value
   */
  slider(label, min, max, step, value) {
    const input = element('input', {
      type: 'range',
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
      value: `${value}`,
    });
    find('#controls').append(element('label', {}, [label, input]));
    return input;
  }

  /**
   * Shows figures under the scene, slowly enough to read.
   * @param {Record<string, string | number>} figures
   */
  show(figures) {
    if (performance.now() - this.#shownAt < 150) return;
    this.#shownAt = performance.now();
    const tiles = Object.entries(figures).map(([name, value]) =>
      element('div', {}, [element('dt', {}, [name]), element('dd', {}, [value.toLocaleString('en')])]),
    );
    find('#readouts').replaceChildren(...tiles);
  }

  /** @param {Frame} frame */
  play(frame) {
    let time = 0;
    let last = Infinity;
    const tick = (/** @type {number} */ now) => {
      if (this.#closing.signal.aborted) return;
      const dt = Math.max(0, Math.min((now - last) / 1000, 1 / 20));
      last = now;
      frame(dt, (time += dt));
      this.pointer.pressed = false;
      this.pressed.clear();
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** @param {() => void} cleanUp */
  onClose(cleanUp) {
    this.#closing.signal.addEventListener('abort', cleanUp);
  }

  close() {
    this.#closing.abort();
  }
}
