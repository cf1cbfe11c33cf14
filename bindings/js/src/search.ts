export interface Progress {
  /** An estimate from 0 to 1, where one can be made. */
  fraction: number | null;
  nodes: number;
  solutions: number;
}

/** Bounds on a search. They decide whether it finishes, never what a finished search answers. */
export interface SearchOptions {
  /** Stops the search, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** In seconds. */
  timeLimit?: number;
  /** For the search's tables, in bytes: 1 GiB unless given. */
  memory?: number;
  /** Called up to 40 times a second. */
  onProgress?: (progress: Progress) => void;
}

export interface ListOptions extends SearchOptions {
  /** Leaves out the first so many. */
  skip?: number;
  /** Ends after so many. */
  limit?: number;
}

/** The same seed gives the same result on every machine. Without one, it is random. */
export interface Seeded {
  seed?: number | bigint;
}

/** A file's content. Bytes may be in any encoding that the command line reads. */
export type FileContent = string | Uint8Array;
