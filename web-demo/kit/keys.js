/** @type {Record<string, string>} */
const ACTIONS = {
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

const SCROLLING = ['ArrowUp', 'ArrowDown', 'Space'];

/** The actions that the player asks for, by key or by a button on the screen. */
export class Keys {
  /** @type {Map<string | number, string>} The action of each key or finger that is down. */
  #down = new Map();
  /** @type {Set<string>} */
  #pressed = new Set();

  /**
   * @param {HTMLElement} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    // A control keeps the keys only for someone who reached it by keyboard.
    /** @type {Element | null} */
    let clicked = null;
    const onPointerDown = (/** @type {Event} */ { target }) =>
      (clicked = /** @type {Element} */ (target).closest('.controls'));
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
      const target = /** @type {Element} */ (event.target);
      if (event.code === 'Tab') clicked = null;
      if (!ACTIONS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
      // The keys that scroll are the page's until the visitor turns to the scene.
      if (SCROLLING.includes(event.code) && !clicked && !target.closest('.stage')) return;
      const users = event.code === 'Space' ? 'input, select, pre, button' : 'input, select, pre';
      if (target.matches(users) && !clicked?.contains(target)) return;
      event.preventDefault();
      view.focus({ preventScroll: true });
      this.hold(event.code, ACTIONS[event.code]);
    };
    addEventListener('pointerdown', onPointerDown, { signal });
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', (event) => this.hold(event.code), { signal });
    addEventListener('blur', () => this.#down.clear(), { signal });
  }

  /**
   * Says which action a key or finger now holds, if any.
   * @param {string | number} holder
   * @param {string} [action]
   */
  hold(holder, action) {
    if (action && this.#down.get(holder) !== action) this.#pressed.add(action);
    if (action) this.#down.set(holder, action);
    else this.#down.delete(holder);
  }

  /** Whether it went down since the last frame. @param {string} action */
  pressed(action) {
    return this.#pressed.has(action);
  }

  /** A tap that falls between two frames counts for one frame. @param {string} action */
  held(action) {
    return this.pressed(action) || [...this.#down.values()].includes(action);
  }

  /** The arrows, as -1, 0 or 1 on each axis. */
  get arrows() {
    return { x: +this.held('right') - +this.held('left'), y: +this.held('down') - +this.held('up') };
  }

  endFrame() {
    this.#pressed.clear();
  }
}
