import { Controls } from './controls.js';
import { element } from './element.js';
import { Keys } from './keys.js';
import { Pointer } from './pointer.js';

/** @typedef {(dt: number, time: number) => void} Frame */
/** @typedef {(stage: Stage) => Frame | Promise<Frame>} Scene */

/** What every scene needs of the page: a view, a loop, input, controls and readouts. */
export class Stage {
  width = 800;
  height = 520;
  #closing = new AbortController();
  view = element('div', { className: 'view', tabIndex: 0, role: 'application' });
  keys = new Keys(this.view, this.#closing.signal);
  pointer = new Pointer(this.view, this.width, this.height);
  controls = new Controls(this.keys, this.view);
  readouts = element('dl', {});
  #hint = element('p', { id: 'hint' });
  #message = element('div', { className: 'message', role: 'status' });
  #fit = () => {};
  #time = 0;
  #nextShow = 0;

  /**
   * @param {Element} parent
   * @param {string} name
   */
  constructor(parent, name) {
    this.view.ariaLabel = `${name} scene`;
    this.view.setAttribute('aria-describedby', 'hint');
    this.view.append(this.#message);
    const panel = element('div', { className: 'panel' }, [this.controls.root, this.#hint, this.readouts]);
    const root = parent.appendChild(element('div', { className: 'stage' }, [this.view, panel]));
    this.onClose(() => root.remove());
  }

  /** How near a press must be to a handle, in the scene's units: a fingertip on any screen. */
  get reach() {
    return (20 * this.width) / this.view.clientWidth;
  }

  /**
   * Calls `resize` now and after each change, with the device pixels to a scene unit. It is called just before a
   * frame is drawn, because a canvas is blank once its size is set.
   * @param {(scale: number) => void} resize
   */
  onResize(resize) {
    let last = 0;
    this.#fit = () => {
      const scale = (Math.max(1, this.view.clientWidth) * devicePixelRatio) / this.width;
      if (scale !== last) resize((last = scale));
    };
    this.#fit();
  }

  /** A 2D context in the scene's units, sharp on any screen. */
  canvas() {
    const canvas = this.view.appendChild(element('canvas', {}));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.onResize((scale) => {
      canvas.width = Math.round(this.width * scale);
      canvas.height = Math.round(this.height * scale);
      context.setTransform(scale, 0, 0, scale, 0, 0);
      context.lineCap = context.lineJoin = 'round';
    });
    return context;
  }

  /** Says how to play. @param {string} text */
  hint(text) {
    this.#hint.textContent = text;
  }

  /** Covers the view with a message, or with no text uncovers it. @param {string} text */
  say(text) {
    if (this.#message.textContent !== text) this.#message.textContent = text;
  }

  /**
   * Shows figures beside the scene, slowly enough to read.
   * @param {Record<string, string | number>} figures
   */
  show(figures) {
    if (this.#time < this.#nextShow) return;
    this.#nextShow = this.#time + 0.09;
    const tiles = Object.entries(figures).map(([name, value]) =>
      element('div', {}, [element('dt', {}, [name]), element('dd', {}, [value.toLocaleString('en')])]),
    );
    this.readouts.replaceChildren(...tiles);
  }

  /**
   * Sets a scene up, and runs it until the stage closes. If it fails, the view says why.
   * @param {Scene} scene
   */
  async play(scene) {
    this.say('Loading…');
    try {
      const frame = await scene(this);
      this.say('');
      let last = await new Promise(requestAnimationFrame);
      while (!this.closed) {
        const now = await new Promise(requestAnimationFrame);
        // After a pause the scene goes on from where it was.
        const dt = Math.min((now - last) / 1000, 1 / 20);
        last = now;
        if (this.closed || dt <= 0) continue;
        this.#fit();
        frame(dt, (this.#time += dt));
        this.keys.endFrame();
        this.pointer.endFrame();
      }
    } catch (error) {
      if (this.closed) return;
      this.say(`This scene could not run. Reload the page to try again.\n${error}`);
      reportError(error);
    }
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  /** @param {() => void} cleanUp Runs at once if the stage has closed. */
  onClose(cleanUp) {
    if (this.closed) cleanUp();
    else this.#closing.signal.addEventListener('abort', cleanUp);
  }

  close() {
    this.#closing.abort();
  }
}
