import { Engine, InputError, Stopped } from "../engine/engine";
import type { Answer, Progress, Question, Request } from "../engine/protocol";
import { counted, find, make } from "./dom";

/** An error as a sentence, after the name of the file at fault if there is one. */
export function describe(error: unknown, source = ""): string {
  const cause = error instanceof Error ? error.message : String(error);
  const line = error instanceof InputError && error.line > 0 ? `line ${error.line}` : "";
  const place = [source, line].filter(Boolean).join(", ");
  const whole = place ? `${place}: ${cause}` : cause;
  return `${source ? whole : capitalised(whole)}${whole.endsWith(".") ? "" : "."}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A view's line of messages, and the one search that it may have running. */
export class Status {
  private readonly engine = new Engine();
  private readonly message = make("div", { className: "message", role: "status" });
  private readonly bar = make("progress", { ariaLabel: "Progress" });
  private readonly figures = make("span", { className: "figures" });
  private readonly root: HTMLElement;
  private running?: { doing: string; started: number; timer: number; progress?: Progress };

  constructor(view: HTMLElement) {
    const stop = make("button", { onclick: () => this.stop() }, "Stop");
    this.root = find(".status", HTMLElement, view);
    this.root.append(
      this.message,
      make("div", { className: "running" }, this.bar, this.figures, stop),
    );
  }

  get isSilent(): boolean {
    return this.message.textContent === "";
  }

  say(headline: string, details: string[] = []): void {
    this.show("plain", headline, details);
  }

  warn(headline: string, details: string[] = []): void {
    this.show("warning", headline, details);
  }

  fail(error: unknown, source?: string): void {
    this.warn(describe(error, source));
  }

  /** Runs `task` without waiting for it, and shows its error if it has one. */
  attempt(task: () => Promise<void>): void {
    task().catch((error: unknown) => {
      if (!(error instanceof Stopped)) this.fail(error);
    });
  }

  /** Replaces any running search. Throws `Stopped` if it is stopped or replaced in turn. */
  async search<Q extends Question>(
    doing: string,
    question: Q,
    request: Request<Q>,
  ): Promise<Answer<Q>> {
    this.cancel();
    const run: typeof this.running = {
      doing,
      started: performance.now(),
      timer: window.setInterval(() => this.showProgress(), 150),
    };
    this.running = run;
    this.root.ariaBusy = "true";
    try {
      return await this.engine.ask(question, request, (progress) => (run.progress = progress));
    } finally {
      if (this.running === run) this.cancel();
    }
  }

  cancel(): void {
    clearInterval(this.running?.timer);
    this.running = undefined;
    this.root.ariaBusy = "false";
    this.root.classList.remove("slow");
    this.engine.stop();
  }

  private stop(): void {
    const found = this.running?.progress?.solutions ?? 0;
    this.cancel();
    this.say(
      "Stopped before the search was finished.",
      found > 0 ? [`It had found ${counted(found, "solution")}; there may be more.`] : [],
    );
  }

  private show(tone: string, headline: string, details: string[]): void {
    this.root.dataset.tone = tone;
    this.message.replaceChildren(
      make("p", { className: "headline" }, headline),
      ...details.map((detail) => make("p", { className: "detail" }, detail)),
    );
  }

  /** Not called before the first tick, so that a quick search does not make the page flicker. */
  private showProgress(): void {
    if (!this.running) return;
    const { doing, started, progress } = this.running;
    if (!this.root.classList.contains("slow")) this.say(`${doing}…`);
    this.root.classList.add("slow");
    const figures = [`${((performance.now() - started) / 1000).toFixed(1)} s`];
    if (progress?.solutions) figures.push(counted(progress.solutions, "solution"));
    else if (progress?.nodes) figures.push(counted(progress.nodes, "step"));
    this.figures.textContent = figures.join(" · ");
    if (progress?.fraction) this.bar.value = progress.fraction;
    else this.bar.removeAttribute("value");
  }
}
