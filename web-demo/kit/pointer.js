import { clamp } from 'gamemath-wasm';

/** A finger is not scrolling the page once it has gone this many CSS pixels sideways, or rested this many frames. */
const [SWIPE, REST] = [10, 15];

/** The mouse or a finger, in the scene's units, and never outside the scene. */
export class Pointer {
  x = 0;
  y = 0;
  /** Whether it is pressed, or was at some time since the last frame. */
  down = false;
  /**
   * Asked at each press. To take hold of something, it returns a function, which is then called at each move.
   * A finger that holds nothing may scroll the page.
   * @type {() => (() => void) | undefined}
   */
  grab = () => undefined;
  /** @type {{ start: PointerEvent, drag?: () => void, ours: boolean, frames: number } | undefined} */
  #press;

  /**
   * @param {HTMLElement} view
   * @param {number} width
   * @param {number} height
   */
  constructor(view, width, height) {
    const place = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const frame = view.getBoundingClientRect();
      this.x = clamp(((clientX - frame.left) * width) / frame.width, 0, width);
      this.y = clamp(((clientY - frame.top) * height) / frame.height, 0, height);
    };
    view.onpointerdown = (event) => {
      if (this.#press || event.button !== 0) return;
      place(event);
      const drag = this.grab();
      this.#press = { start: event, drag, frames: 0, ours: Boolean(drag) || event.pointerType === 'mouse' };
      if (this.#press.ours) this.down = true;
      view.setPointerCapture(event.pointerId);
    };
    view.onpointermove = (event) => {
      const press = this.#press;
      if (press && press.start.pointerId !== event.pointerId) return;
      place(event);
      if (!press) return;
      const sideways = Math.abs(event.clientX - press.start.clientX);
      press.ours ||= sideways > Math.max(SWIPE, Math.abs(event.clientY - press.start.clientY));
      if (press.ours) this.down = true;
      press.drag?.();
    };
    view.onpointerup = view.onpointercancel = (event) => {
      if (this.#press?.start.pointerId !== event.pointerId) return;
      if (event.type === 'pointerup') this.down = true;
      this.#press = undefined;
    };
    view.oncontextmenu = () => !this.#press;
    view.addEventListener('touchstart', (event) => this.#press?.drag && event.preventDefault(), {
      passive: false,
    });
  }

  endFrame() {
    if (this.#press && ++this.#press.frames > REST) this.#press.ours = true;
    this.down = this.#press?.ours ?? false;
  }
}
