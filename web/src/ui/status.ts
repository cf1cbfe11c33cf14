import { InputError, type Progress, type SearchOptions } from "tessera-puzzles";
import { button, capitalised, counted, find, make } from "./dom";
import { notice, type Offer } from "./notice";

/** What a phone can spare. */
const MEMORY_BYTES = 512 << 20;

class Stopped extends Error {}

/** An error as a sentence, after the name of the file at fault if there is one. */
export function describe(error: unknown, source = ""): string {
  const cause = error instanceof Error ? error.message : String(error);
  const line = error instanceof InputError && error.line > 0 ? `line ${error.line}` : "";
  const place = [source, line].filter(Boolean).join(", ");
  const whole = place ? `${place}: ${cause}` : cause;
  return `${source ? whole : capitalised(whole)}${whole.endsWith(".") ? "" : "."}`;
}

interface Run {
  doing: string;
  started: number;
  timer: number;
  controller: AbortController;
  progress?: Progress;
  onStop?: () => void;
}

/** A view's line of messages, and the one search that it may have running. */
export class Status {
  private readonly message = make("div", { className: "message", role: "status", tabIndex: 0 });
  private readonly bar = make("progress", { ariaLabel: "Progress", hidden: true });
  private readonly figures = make("span", { className: "figures", hidden: true });
  private readonly action = make("button", { hidden: true });
  private readonly root: HTMLElement;
  private running?: Run;

  constructor(view: HTMLElement) {
    this.root = find(".status", HTMLElement, view);
    this.root.append(this.bar, this.message, this.figures, this.action);
  }

  say(headline: string, details: string[] = [], offer?: Offer): void {
    this.show("plain", headline, details, offer);
  }

  warn(headline: string, details: string[] = [], offer?: Offer): void {
    this.show("warning", headline, details, offer);
  }

  praise(headline: string, details: string[] = [], offer?: Offer): void {
    this.show("success", headline, details, offer);
  }

  fail(error: unknown): void {
    this.warn(describe(error));
  }

  /** Runs `task` without waiting for it, and shows its error if it has one. */
  attempt(task: () => Promise<void>): void {
    task().catch((error: unknown) => {
      if (!(error instanceof Stopped)) this.fail(error);
    });
  }

  /** Makes a button attempt a task. */
  bind(id: string, task: () => Promise<void>): void {
    button(id).onclick = () => {
      notice.clear();
      this.attempt(task);
    };
  }

  /**
   * Replaces any running search. Throws `Stopped` if it is stopped or replaced in turn. `onStop`
   * says what is left after the Stop button.
   */
  async search<Answer>(
    doing: string,
    task: (bounds: SearchOptions) => Promise<Answer>,
    onStop?: () => void,
  ): Promise<Answer> {
    this.abandon();
    const timer = window.setInterval(() => this.showProgress(), 150);
    const controller = new AbortController();
    const { signal } = controller;
    const run: Run = { doing, started: performance.now(), timer, controller, onStop };
    this.running = run;
    this.root.ariaBusy = "true";
    try {
      const onProgress = (progress: Progress) => (run.progress = progress);
      const answer = await task({ signal, onProgress, memory: MEMORY_BYTES });
      signal.throwIfAborted();
      return answer;
    } finally {
      if (this.running === run) this.abandon();
    }
  }

  cancel(): void {
    this.abandon();
    this.showOffer(undefined);
  }

  /** Stop stays until the next message, as one search may follow another. */
  private abandon(): void {
    clearInterval(this.running?.timer);
    this.running?.controller.abort(new Stopped());
    this.running = undefined;
    this.root.ariaBusy = "false";
    this.bar.hidden = this.figures.hidden = true;
  }

  private stop(): void {
    const { progress, onStop } = this.running ?? {};
    this.cancel();
    const found = progress?.solutions ?? 0;
    this.say(
      "Stopped before the search was finished.",
      found > 0 ? [`It had found ${counted(found, "solution")}; there may be more.`] : [],
    );
    onStop?.();
    if (!this.action.hidden) this.action.focus();
  }

  private show(tone: string, headline: string, details: string[], offer?: Offer): void {
    this.root.dataset.tone = tone;
    this.message.replaceChildren(
      make("p", { className: "headline" }, headline),
      ...details.map((detail) => make("p", { className: "detail" }, detail)),
    );
    this.message.scrollTop = 0;
    if (this.bar.hidden) this.showOffer(offer);
  }

  private showOffer(offer: Offer | undefined): void {
    this.action.hidden = !offer;
    this.action.textContent = offer?.label ?? "";
    // Go on takes the place of Stop, and must not take the second press of a double click.
    this.action.onclick = ({ detail }) => detail <= 1 && offer?.run();
  }

  /** Not called before the first tick, so that a quick search does not make the page flicker. */
  private showProgress(): void {
    if (!this.running) return;
    const { doing, started, progress } = this.running;
    if (this.bar.hidden) this.say(`${doing}…`, [], { label: "Stop", run: () => this.stop() });
    this.bar.hidden = this.figures.hidden = false;
    const figures = [`${((performance.now() - started) / 1000).toFixed(1)} s`];
    if (progress?.solutions) figures.push(counted(progress.solutions, "solution"));
    else if (progress?.nodes) figures.push(counted(progress.nodes, "step"));
    this.figures.textContent = figures.join(" · ");
    if (progress?.fraction) this.bar.value = progress.fraction;
    else this.bar.removeAttribute("value");
  }
}
