// What passes between the pool and its workers. It is no part of the package's API.

export interface Request {
  name: string;
  /** The arguments. */
  json: string;
  file?: Uint8Array;
  /** For an iterator. */
  pace?: Pace;
}

export interface Pace {
  /** How many items earlier rounds have given. */
  skip: number;
  /** The most items that this round may give. */
  most: number;
  /** Where memory can be shared: how many of them were asked for, or -1 if none will be. */
  wanted?: Int32Array;
}

/** All but the first three end a request. After "broken", the worker is of no more use. */
export type Reply =
  | { kind: "progress" | "item"; json: string }
  | { kind: "file"; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "result" | "paused" | "refusal" | "failure"; json: string }
  | { kind: "broken"; cause: "load" | "run" };
