import { cover } from "../cover/view";
import { pack } from "../pack/view";
import { square } from "../square/view";
import { sudoku } from "../sudoku/view";
import type { ViewKind } from "../view";
import type { Entry } from "../work/storage";

export type Kind = ViewKind<unknown>;

export const KINDS: Kind[] = [square, pack, cover, sudoku];

export function kindNamed(name: string): Kind {
  const kind = KINDS.find((known) => known.name === name);
  if (!kind) throw new Error("it is damaged, or needs a newer page");
  return kind;
}

export function nameOf({ view, name, work }: Entry): string {
  const kind = kindNamed(view);
  return name || (kind.title?.(work) ?? "") || kind.untitled;
}
