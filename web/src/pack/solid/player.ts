import type { Disassembly, Move, Point } from "tessera-puzzles";
import { button, counted, element, enable, icon } from "../../ui/dom";
import type { Status } from "../../ui/status";
import type { Figure } from "../figures";

const MS_A_MOVE = 900;
const FULL_PULL = 2;

/** How far a piece is from its place, and whether it is out of the way. */
export interface Stance {
  offset: Point;
  aside: boolean;
}

function pointOf(along: (axis: 0 | 1 | 2) => number): Point {
  return [along(0), along(1), along(2)];
}

function meanOf(points: Point[]): Point {
  return pointOf((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

/** `amount` is from 0 to 1. */
export function pulledApart(figures: Figure[], amount: number): Stance[] {
  const middle = meanOf(figures.flatMap(({ shape }) => shape.centres));
  return figures.map(({ shape }) => {
    const own = meanOf(shape.centres);
    return {
      offset: pointOf((axis) => FULL_PULL * amount * (own[axis] - middle[axis])),
      aside: false,
    };
  });
}

function stancesAfter(moves: Move[], figures: Figure[]): Stance[] {
  const last = moves.at(-1);
  return figures.map(({ shape: { axes } }, piece) => {
    const along = (axis: 0 | 1 | 2) =>
      moves.reduce((sum, { pieces, step, steps, divisor }) => {
        const length = step[0] * axes[0][axis] + step[1] * axes[1][axis] + step[2] * axes[2][axis];
        return pieces.includes(piece) ? sum + (steps * length) / divisor : sum;
      }, 0);
    const aside = last !== undefined && ![...last.pieces, ...last.staying].includes(piece);
    return { offset: pointOf(along), aside };
  });
}

/** Plays the moves that take a solid apart, one by one or all in turn. */
export class Player {
  private disassembly?: Disassembly;
  private figures: Figure[] = [];
  private done = 0;
  private timer?: number;

  constructor(
    private readonly status: Status,
    private readonly arrange: (stances: Stance[]) => void,
  ) {
    const step = (by: number) => () => {
      this.play(false);
      this.show(this.done + by);
    };
    button("solid-previous").onclick = step(-1);
    button("solid-next").onclick = step(1);
    button("solid-play").onclick = () => {
      const starts = this.timer === undefined;
      this.play(starts);
      if (starts) this.show(this.done < this.moves.length ? this.done + 1 : 0);
    };
  }

  open(disassembly: Disassembly, figures: Figure[]): void {
    this.disassembly = disassembly;
    this.figures = figures;
    this.showBar();
    this.show(0);
    button("solid-next").focus();
  }

  close(): void {
    this.disassembly = undefined;
    this.play(false);
    this.showBar();
  }

  private get moves(): Move[] {
    return this.disassembly?.moves ?? [];
  }

  private play(on: boolean): void {
    clearInterval(this.timer);
    this.timer = on ? window.setInterval(() => this.show(this.done + 1), MS_A_MOVE) : undefined;
    const control = button("solid-play");
    control.title = control.ariaLabel = on ? "Pause" : "Play";
    control.replaceChildren(icon(on ? "pause" : "play"));
  }

  private showBar(): void {
    const isOpen = this.disassembly !== undefined;
    element("solid-steps").hidden = !isOpen;
    element("solid-pull-label").hidden = button("solid-moves").hidden = isOpen;
  }

  private show(done: number): void {
    const { moves, figures, status } = this;
    this.done = done;
    if (done >= moves.length) this.play(false);
    enable(button("solid-previous"), done > 0);
    enable(button("solid-next"), done < moves.length);
    this.arrange(stancesAfter(moves.slice(0, done), figures));
    const move = moves[done - 1];
    if (!move) {
      const level = this.disassembly?.level ?? "";
      status.say(`It comes apart in ${counted(moves.length, "move")}.`, [`Level ${level}.`]);
      return;
    }
    const names = move.pieces.map((piece) => figures[piece]?.mark).join(", ");
    const what = move.frees
      ? `Slide ${names} ${move.direction} and out.`
      : `Slide ${names} ${move.direction} by ${move.steps}.`;
    status.say(`Move ${done} of ${moves.length}.`, [what]);
  }
}
