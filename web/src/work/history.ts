const MOST_UNDOS = 200;

/** A piece of work, and the states before and after it. States are never changed in place. */
export interface Trail<Work> {
  past: Work[];
  present: Work;
  future: Work[];
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The work that a view shows. */
export class History<Work> {
  private gesture?: unknown;
  private readonly listeners: ((opened: boolean) => void)[] = [];

  constructor(private trail: Trail<Work>) {}

  get work(): Work {
    return this.trail.present;
  }

  get canUndo(): boolean {
    return this.trail.past.length > 0;
  }

  get canRedo(): boolean {
    return this.trail.future.length > 0;
  }

  /** `opened` tells another puzzle from a change to the same one. */
  onChange(listener: (opened: boolean) => void): void {
    this.listeners.push(listener);
  }

  /** Turns to another puzzle. */
  follow(trail: Trail<Work>): void {
    this.trail = trail;
    this.gesture = undefined;
    for (const listener of this.listeners) listener(true);
  }

  /** Changes in a row with the same `gesture`, such as one stroke, are undone together. */
  change(work: Work, gesture?: unknown): void {
    const { trail } = this;
    if (isSame(work, trail.present)) return;
    if (gesture === undefined || gesture !== this.gesture) {
      trail.past = [...trail.past.slice(1 - MOST_UNDOS), trail.present];
    }
    trail.future = [];
    this.show(work, gesture);
  }

  /** A change that is stored, but is no step for Undo. */
  amend(work: Work): void {
    if (!isSame(work, this.work)) this.show(work);
  }

  undo(): void {
    this.travel(this.trail.past, this.trail.future);
  }

  redo(): void {
    this.travel(this.trail.future, this.trail.past);
  }

  private travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (work === undefined) return;
    to.push(this.work);
    this.show(work);
  }

  private show(work: Work, gesture?: unknown): void {
    this.trail.present = work;
    this.gesture = gesture;
    for (const listener of this.listeners) listener(false);
  }
}
