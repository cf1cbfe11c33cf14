import { same } from "../ui/cells";
import { tidied, type PackWork } from "./work";

// Dates are "yyyy-mm-dd", as in a date field.

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));

function dateText(year: number, month: number, day: number): string {
  const padded = (value: number, width: number) => String(value).padStart(width, "0");
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

export function today(): string {
  const now = new Date();
  return dateText(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function isCalendar({ board }: PackWork): boolean {
  const labels = new Set(board.map(({ label }) => label));
  return [...MONTHS, ...DAYS].every((label) => labels.has(label));
}

/** Leaves a date's month and day empty, and no other cell. */
export function onDate(work: PackWork, date: string): PackWork {
  const [, month = 1, day = 1] = date.split("-").map(Number);
  const labels = [MONTHS[month - 1], DAYS[day - 1]];
  const leftEmpty = work.board.filter(({ label }) => labels.includes(label)).map(({ at }) => at);
  return tidied({ ...work, leftEmpty });
}

/** The date that is left empty, in the year of `near`; "" if no month and day are. */
export function dateOf(work: PackWork, near: string): string {
  const left = work.board.filter(({ at }) => work.leftEmpty.some((cell) => same(cell, at)));
  const numberIn = (labels: string[]) =>
    labels.findIndex((label) => left.some((cell) => cell.label === label)) + 1;
  const [month, day] = [numberIn(MONTHS), numberIn(DAYS)];
  return month && day ? dateText(parseInt(near || today()), month, day) : "";
}
