/** Checks data from outside the page and gives it a type. Throws for data of another shape. */
export type Schema<T> = (data: unknown) => T;

export function insist(holds: boolean, otherwise = "it is not in the expected form"): void {
  if (!holds) throw new Error(otherwise);
}

export const text: Schema<string> = (data) => {
  insist(typeof data === "string");
  return data as string;
};

export function whole(least: number, most: number): Schema<number> {
  return (data) => {
    insist(typeof data === "number" && Number.isInteger(data) && data >= least && data <= most);
    return data as number;
  };
}

export function oneOf<const T>(...choices: T[]): Schema<T> {
  return (data) => {
    insist(choices.includes(data as T));
    return data as T;
  };
}

export function orNull<T>(schema: Schema<T>): Schema<T | null> {
  return (data) => (data === null ? null : schema(data));
}

/** For a field that work of an earlier version lacks. */
export function orElse<T>(schema: Schema<T>, absent: T): Schema<T> {
  return (data) => (data === undefined ? absent : schema(data));
}

export const flag = oneOf(true, false);

export function list<T>(item: Schema<T>, most: number): Schema<T[]> {
  return (data) => {
    insist(Array.isArray(data) && data.length <= most);
    return (data as unknown[]).map(item);
  };
}

export function tuple<T extends unknown[]>(...items: { [I in keyof T]: Schema<T[I]> }): Schema<T> {
  return (data) => {
    insist(Array.isArray(data) && data.length === items.length);
    return items.map((item, index) => item((data as unknown[])[index])) as T;
  };
}

export function record<T>(fields: { [Key in keyof T]: Schema<T[Key]> }): Schema<T> {
  return (data) => {
    insist(typeof data === "object" && data !== null);
    const entries = Object.entries<Schema<unknown>>(fields);
    const given = data as Record<string, unknown>;
    return Object.fromEntries(entries.map(([key, field]) => [key, field(given[key])])) as T;
  };
}
