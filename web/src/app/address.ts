import { toLinkData } from "../work/links";
import { ifAllowed, type Entry } from "../work/storage";
import { kindNamed } from "./kinds";

// The address ends in `#view/data` while a link is only being looked at, and else in `#view`. Each
// step of the browser's history also knows its puzzle, so that Back and Reload return to it.

export interface Place {
  view: string;
  id?: string;
  link?: string;
}

export function placeIn(hash: string): Place {
  const [view = "", link] = hash.slice(1).split("/");
  return { view, link };
}

export function hashOf({ view, link }: Place): string {
  return link === undefined ? `#${view}` : `#${view}/${link}`;
}

export function currentPlace(): Place {
  const id: unknown = history.state;
  return { ...placeIn(location.hash), id: typeof id === "string" ? id : undefined };
}

export function goTo(place: Place, how: "pushState" | "replaceState"): void {
  const hash = hashOf(place);
  if (hash !== location.hash || place.id !== history.state) history[how](place.id, "", hash);
}

/** Notes for this tab alone where a view stands. Looking at a link leaves the puzzle before it. */
export function remember({ view, id = "", link }: Place): void {
  ifAllowed(() => {
    if (link === undefined) sessionStorage.setItem(`tessera.${view}.id`, id);
    sessionStorage.setItem(`tessera.${view}.link`, link ?? "");
  });
}

export function recall(view: string): Place {
  const noted = (part: string) => {
    const value = ifAllowed(() => sessionStorage.getItem(`tessera.${view}.${part}`));
    return value === "" ? undefined : (value ?? undefined);
  };
  return { view, id: noted("id"), link: noted("link") };
}

export async function linkTo({ view, work }: Entry): Promise<string> {
  const kind = kindNamed(view);
  const link = await toLinkData(kind.shared?.(work) ?? work, kind);
  return new URL(hashOf({ view, link }), location.href).href;
}
