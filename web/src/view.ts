import type { Source } from "./ui/files";
import type { Status } from "./ui/status";
import type { Patch } from "./ui/thumbnail";
import type { Form } from "./work/envelope";
import type { History } from "./work/history";

/** What a view is given to work with. */
export interface Desk<Work> {
  history: History<Work>;
  status: Status;
  /** The engine's colours for pieces. */
  colours: string[];
  /** Adds a puzzle to the user's list and shows it. */
  begin(work: Work, name?: string): void;
  /** The same for the puzzle in a text, in whichever view it belongs. */
  open: (text: string) => void;
  /** Saves the puzzle as a file. */
  save: () => void;
  /** Saves a file under the puzzle's name and this ending. */
  saveAs: (ending: string, type: string, content: BlobPart) => void;
  savePicture: (svg: string) => void;
}

/** What a file holds. */
export interface Found {
  view: string;
  /** One for each of its puzzles that is taken. */
  works: unknown[];
  /** Sentences on how it was read. */
  notes: string[];
}

/** What sets one of the page's views apart. */
export interface ViewKind<Work> extends Form<Work> {
  /** Its section's id, and its name in links and storage. */
  name: string;
  /** The view under whose tab it shows, if it has none of its own. */
  under?: string;
  /** What a first visit shows. */
  first(): Promise<Work>;
  /** Binds the view's controls. */
  mount(desk: Desk<Work>): void;

  /** What a puzzle with no title and no name is called. */
  untitled: string;
  title?(work: Work): string;
  /** A few words and a small picture for the list of puzzles. */
  describe(work: Work): string;
  sketch(work: Work, colours: string[]): Patch[];

  /** Throws InputError unless the file is one of its own. */
  read(source: Source): Promise<Found>;
  /** As the command line reads it. Throws InputError for work that the format cannot state. */
  write(work: Work): Promise<string>;
  extension: string;
  /** Whether its files may have comments that start with `#`. */
  hasComments: boolean;
  /** The work without what concerns its maker alone, for a link. */
  shared?(work: Work): Work;
}
