import type { FigureInfo, Frame, LiveFigure, Value } from "../../pkg/surprisal.js";

/** Milliseconds of work between chances for the browser to draw and to hear the reader. */
const SLICE = 5;
/** Milliseconds into a frame at which work stops, if another frame is wanted. That one takes it up again. */
const BUSY_TIME = 11;
/** Milliseconds between pictures of work that is still going on. */
const PARTIAL_PICTURE_INTERVAL = 100;
/** Milliseconds for which a figure may hold up the page before it is printed. */
const PRINTING_TIME = 3000;
/** At normal speed a run plays in about this many seconds. */
const PLAYING_TIME = 8;
const FEWEST_STEPS_A_SECOND = 4;

export interface Screen {
  /** Draws the figure's current picture. */
  paint(): void;
  /** Brings everything but the picture up to date. */
  update(): void;
  /** Closes the driver, and says why. */
  fail(error: unknown): void;
}

/** Decides when a figure works, plays and draws. At rest, or off screen, it does nothing. */
export class Driver {
  readonly info: FigureInfo;
  frame: Frame;
  playing = false;
  speed = 1;

  private visible = false;
  private isClosed = false;
  private request = 0;
  private pumping = false;
  private isStarting = false;
  /** There is a result that has not been painted. */
  private fresh = false;
  private partialDueAt = 0;
  private tickedAt = 0;
  private playedAt = 0;
  private stepsOwed = 0;
  private waiting: (() => void)[] = [];

  constructor(
    readonly figure: LiveFigure,
    private readonly screen: Screen,
  ) {
    this.info = JSON.parse(figure.info()) as FigureInfo;
    this.frame = JSON.parse(figure.frame()) as Frame;
  }

  get settings(): Record<string, Value> {
    return this.figure.settings();
  }

  /** Does something to the figure, and shows the outcome in the next frame. */
  change(action: (figure: LiveFigure) => unknown): void {
    this.guard(() => action(this.figure));
    this.wake();
  }

  /** Resolves once all work is done and drawn. A script is waiting, so it does not wait for a frame. */
  settled(): Promise<void> {
    if (this.isClosed) return Promise.resolve();
    const promise = new Promise<void>((resolve) => this.waiting.push(resolve));
    this.guard(() => this.work());
    return promise;
  }

  /** For printing, which cannot wait. Very long work is printed as far as it has come. */
  finishNow(): void {
    this.guard(() => {
      const end = performance.now() + PRINTING_TIME;
      while (this.figure.progress() !== undefined && performance.now() < end) this.figure.work(SLICE);
      this.draw();
      this.report();
    });
  }

  seek(step: number): void {
    this.playing = false;
    this.change((figure) => figure.seek(Math.max(step, 0)));
  }

  play(): void {
    if (!this.frame.stepsPerEpoch) return;
    if (this.figure.step() >= this.frame.steps) this.figure.seek(0);
    [this.playing, this.playedAt, this.stepsOwed] = [true, 0, 0];
    this.wake();
  }

  pause(): void {
    this.playing = false;
    this.wake();
  }

  setVisible(visible: boolean): void {
    cancelAnimationFrame(this.request);
    [this.visible, this.playedAt, this.request] = [visible, 0, 0];
    this.wake();
  }

  wake(): void {
    if (this.visible) this.request ||= requestAnimationFrame((now) => this.guard(() => this.tick(now)));
  }

  /** Ends this driver for good, and gives its memory back. */
  close(): void {
    this.setVisible(false);
    [this.isClosed, this.playing] = [true, false];
    this.waiting.splice(0).forEach((resolve) => resolve());
    try {
      this.figure.close();
    } catch {
      // A figure that has trapped refuses every call.
    }
  }

  private tick(now: number): void {
    [this.request, this.tickedAt] = [0, performance.now()];
    if (this.playing) this.advance(now);
    this.fresh ||= this.figure.work(SLICE);
    if (this.fresh) this.paint();
    // Controls shown before the first picture would be pushed down by it.
    else if (this.frame.width || this.figure.longProgress() !== undefined) this.screen.update();
    // While it plays, each frame's slice is work enough.
    if (this.playing) this.wake();
    else this.pump();
  }

  private advance(now: number): void {
    const seconds = Math.min(now - (this.playedAt || now), 100) / 1000;
    this.playedAt = now;
    this.stepsOwed += seconds * this.speed * Math.max(this.frame.steps / PLAYING_TIME, FEWEST_STEPS_A_SECOND);
    const steps = Math.floor(this.stepsOwed);
    this.stepsOwed -= steps;
    this.playing = this.figure.advance(steps);
  }

  /** Runs an action in a task of its own. A message, unlike a timer, is not delayed. */
  private soon(action: () => unknown): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      this.guard(action);
    };
    port2.postMessage(0);
  }

  /** Goes on working between frames. */
  private pump(): void {
    if (this.pumping || this.figure.progress() === undefined) return;
    this.pumping = true;
    this.soon(() => {
      this.pumping = false;
      if (this.visible || this.waiting.length) this.work();
    });
  }

  private work(): void {
    this.fresh = this.figure.work(this.waiting.length ? 4 * SLICE : SLICE);
    const done = this.figure.progress() === undefined;
    if (done && this.waiting.length) return this.paint();
    // More work now would replace a result that the reader has not seen yet.
    const overtaken = this.fresh && this.figure.isStale() && !this.waiting.length;
    if (done || overtaken || performance.now() > this.partialDueAt) this.wake();
    const isFrameDue = this.request && !this.waiting.length && performance.now() - this.tickedAt > BUSY_TIME;
    if (!overtaken && !isFrameDue) this.pump();
  }

  /** The first time, the browser compiles as it goes. So the picture and the rest then each get a task. */
  private paint(): void {
    if (this.frame.width) {
      this.draw();
      this.report();
    } else if (!this.isStarting) {
      this.isStarting = true;
      this.soon(() => {
        this.draw();
        this.soon(() => {
          this.isStarting = false;
          if (this.fresh) this.draw();
          this.report();
          this.pump();
        });
      });
    }
  }

  private draw(): void {
    const start = performance.now();
    this.fresh = false;
    this.screen.paint();
    // A picture that scores a million rows is drawn seldom, or it would leave no time for the work.
    this.partialDueAt = start + Math.max(PARTIAL_PICTURE_INTERVAL, 5 * (performance.now() - start));
  }

  private report(): void {
    this.frame = JSON.parse(this.figure.frame()) as Frame;
    this.screen.update();
    if (this.figure.progress() === undefined) this.waiting.splice(0).forEach((resolve) => resolve());
  }

  /** All figures on a page share one wasm instance, so a fault stops only the figure that met it. */
  private guard(action: () => unknown): void {
    if (this.isClosed) return;
    try {
      action();
    } catch (error) {
      this.screen.fail(error);
    }
  }
}
