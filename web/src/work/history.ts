const MOST_UNDOS = 200;

/** A piece of work and its earlier states. States are never changed in place. */
export class History<Work> {
  private past: Work[] = [];
  private future: Work[] = [];
  private gesture?: unknown;
  private readonly listeners: (() => void)[] = [];

  constructor(private present: Work) {}

  get work(): Work {
    return this.present;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Changes in a row with the same `gesture`, such as one stroke, are undone together. */
  change(work: Work, gesture?: unknown): void {
    if (JSON.stringify(work) === JSON.stringify(this.present)) return;
    if (gesture === undefined || gesture !== this.gesture) {
      this.past = [...this.past.slice(1 - MOST_UNDOS), this.present];
    }
    this.future = [];
    this.show(work, gesture);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (work === undefined) return;
    to.push(this.present);
    this.show(work);
  }

  private show(work: Work, gesture?: unknown): void {
    this.present = work;
    this.gesture = gesture;
    for (const listener of this.listeners) listener();
  }
}
