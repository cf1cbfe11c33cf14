import { poses as posesOf, type Cell, type Piece, type Pose } from "tessera-puzzles";
import { button, element, enable, make, onKeysIn } from "../ui/dom";
import { thumbnail } from "../ui/thumbnail";
import type { Desk } from "../view";
import { colourOf } from "./colours";
import { copiesLeft, isSolid, MOST_PIECES, withNewPiece, type PackWork } from "./work";

const MOVES = ["rotate", "flip", "tip"] as const;
type Move = (typeof MOVES)[number];

function countOf({ least, most }: Piece): string {
  if (least === most) return least === 1 ? "" : ` ×${least}`;
  return most === null ? ` ×${least}+` : ` ×${least}–${most}`;
}

/** The puzzle's pieces, one of which is in hand and can be turned. */
export class Tray {
  index = 0;
  private poses: Pose[] = [];
  private pose = 0;
  private posed = "";
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly desk: Desk<PackWork>) {
    const { history } = desk;
    for (const move of MOVES) button(`pack-${move}`).onclick = () => this.move(move);
    button("pack-lift").onclick = () => this.lift();
    button("pack-add").onclick = () => {
      history.change(withNewPiece(history.work));
      this.take(history.work.pieces.length - 1);
      element("piece-shape").querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    };
    onKeysIn("pack", ({ key }) => {
      const move = MOVES.find((name) => name.charAt(0) === key.toLowerCase());
      if (move) this.move(move);
    });
    history.onChange((opened) => (opened ? this.begin() : this.take(this.index)));
    this.begin();
  }

  /** The piece in hand, as it is turned. */
  get shape(): Cell[] | undefined {
    return this.poses[this.pose]?.cells;
  }

  get colour(): string {
    return this.colourOf(this.index);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  take(index: number): void {
    const { history, status } = this.desk;
    this.index = Math.max(0, Math.min(index, history.work.pieces.length - 1));
    const { work } = history;
    const piece = work.pieces[this.index];
    const posed = JSON.stringify([piece?.cells, piece?.turn, work.grid, isSolid(work)]);
    if (posed !== this.posed) {
      this.posed = posed;
      this.poses = [];
      this.pose = 0;
      status.attempt(async () => {
        const poses = piece ? await posesOf(work, this.index) : [];
        if (this.posed !== posed) return;
        this.poses = poses;
        this.show();
      });
    }
    this.show();
  }

  /** Takes the next piece that has a copy left, unless the one in hand has. */
  takeUnplaced(): void {
    const { work } = this.desk.history;
    const round = work.pieces.map((_, step) => (this.index + step) % work.pieces.length);
    this.take(round.find((index) => copiesLeft(work, index) > 0) ?? this.index);
    const tray = element("pack-pieces");
    const tile = tray.children[this.index];
    if (tile instanceof HTMLElement) tray.scrollTop = tile.offsetTop - tray.clientHeight / 4;
  }

  /** The poses in the order in which to try them: those after the present one first. */
  get otherPoses(): Pose[] {
    return [...this.poses.slice(this.pose + 1), ...this.poses.slice(0, this.pose)];
  }

  turnTo(pose: Pose): void {
    this.pose = Math.max(0, this.poses.indexOf(pose));
    this.show();
  }

  private begin(): void {
    this.index = 0;
    this.takeUnplaced();
  }

  /** A challenge's own pieces go only when no others are left. */
  private lift(): void {
    const { history } = this.desk;
    const { pinned } = history.work;
    const start = pinned.filter(({ given }) => given);
    history.change({ ...history.work, pinned: start.length < pinned.length ? start : [] });
  }

  private move(move: Move): void {
    this.pose = this.poseAfter(move);
    this.show();
  }

  private poseAfter(move: Move): number {
    return this.poses[this.pose]?.[move] ?? this.pose;
  }

  private colourOf(index: number): string {
    return colourOf(this.desk.history.work, index, this.desk.colours);
  }

  private paintTile(tile: Element, piece: Piece, index: number): void {
    const inHand = index === this.index;
    const placed = copiesLeft(this.desk.history.work, index) <= 0;
    tile.classList.toggle("placed", placed);
    tile.ariaLabel = `Piece ${piece.name}${countOf(piece)}${placed ? ", placed" : ""}`;
    tile.ariaPressed = String(inHand);
    const cells = (inHand ? this.shape : undefined) ?? piece.cells;
    tile.replaceChildren(
      thumbnail([{ cells, colour: this.colourOf(index), grid: this.desk.history.work.grid }]),
      make("span", {}, piece.name + countOf(piece)),
    );
  }

  private show(): void {
    const { work } = this.desk.history;
    // Tiles are kept, so that a press which also ends the editing of a field is not lost.
    const row = element("pack-pieces");
    while (row.childElementCount > work.pieces.length) row.lastElementChild?.remove();
    work.pieces.forEach((piece, index) => {
      const tile =
        row.children[index] ??
        row.appendChild(make("button", { className: "tile", onclick: () => this.take(index) }));
      this.paintTile(tile, piece, index);
    });
    for (const move of MOVES) {
      enable(button(`pack-${move}`), this.poseAfter(move) !== this.pose);
    }
    button("pack-tip").hidden = !isSolid(work);
    enable(button("pack-add"), work.pieces.length < MOST_PIECES);
    enable(button("pack-lift"), work.pinned.length > 0);
    for (const listener of this.listeners) listener();
  }
}
