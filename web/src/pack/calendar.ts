import { same } from "../ui/cells";
import { element, make, select } from "../ui/dom";
import type { Desk } from "../view";
import { tidied, type PackWork } from "./work";

// The puzzle has no year, and has solutions for February 30 too.

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));

function isCalendar({ board }: PackWork): boolean {
  const labels = new Set(board.map(({ label }) => label));
  return [...MONTHS, ...DAYS].every((label) => labels.has(label));
}

/** Leaves the cells with these labels empty, and no other. */
function leaving(work: PackWork, labels: (string | undefined)[]): PackWork {
  const cells = work.board.filter(({ label }) => label !== "" && labels.includes(label));
  return tidied({ ...work, leftEmpty: cells.map(({ at }) => at) });
}

export function onToday(work: PackWork): PackWork {
  const now = new Date();
  return leaving(work, [MONTHS[now.getMonth()], String(now.getDate())]);
}

/** The month and the day, for any board that has their labels. */
export function bindDate({ history }: Desk<PackWork>): void {
  const [month, day] = [select("pack-month"), select("pack-day")];
  const fields = new Map([
    [month, MONTHS],
    [day, DAYS],
  ]);
  for (const [field, labels] of fields) {
    field.append(...labels.map((label) => make("option", {}, label)));
    field.onchange = () => history.change(leaving(history.work, [month.value, day.value]));
  }

  function show(): void {
    const { work } = history;
    element("pack-date").hidden = !isCalendar(work);
    if (!isCalendar(work)) return;
    const left = work.board.filter(({ at }) => work.leftEmpty.some((cell) => same(cell, at)));
    for (const [field, labels] of fields) {
      field.value = left.find(({ label }) => labels.includes(label))?.label ?? "";
    }
  }
  history.onChange(show);
  show();
}
