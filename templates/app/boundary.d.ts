// Written by `python -m tests.app.boundary` from the types in printables/app.
export interface Calls {
  "fonts.check": { args: Shared; reply: Nothing };
  "games.add_move": { args: TappedLine; reply: RecordText };
  "games.as_text": { args: GameFiles; reply: RecordText };
  "games.check": { args: GivenGames; reply: CheckedGames };
  "games.review": { args: GameToReview; reply: GameStory };
  "games.review_pdf": { args: GameToReview; reply: null };
  "games.size": { args: BoardSize; reply: BoardSize };
  "games.take_back": { args: TypedRecord; reply: RecordText };
  "games.totals": { args: GivenTotals; reply: CheckedGames };
  "roster.kept_copies": { args: CopyArgs; reply: Array<KeptCopy> };
  "roster.read": { args: RosterArgs; reply: FoundRoster };
}
export interface AddedName {
  name: string;
  group: string;
}
export interface BoardSize {
  size: string;
}
export interface CheckedGames {
  game: ShownGame;
  chosen: number;
  games: Array<Array<string>>;
  summary: string;
}
export interface ClassProgress {
  rounds: number;
  results: number;
}
export interface CopyArgs {
  file: NamedBytes;
  kept: Array<NamedBytes>;
}
export interface FirstScreen {
  papers: Array<Array<string>>;
  languages: Array<Array<string>>;
  mascot: string;
}
export interface FoundPupil {
  row: string;
  name: string;
  group: string;
  printed: string;
}
export interface FoundRoster {
  pupils: Array<FoundPupil>;
  added: Array<string>;
  skipped: Array<SkippedRow>;
  columns: Array<string>;
  name_columns: Array<number>;
  sheets: Array<string>;
  corrections: Array<[number, string]>;
  extra: Array<string>;
}
export interface GameFiles {
  files: Array<NamedBytes>;
}
export interface GameStory {
  story: Array<string>;
  turning: string | null;
  goes_further: boolean;
}
export interface GameToReview {
  files: Array<NamedBytes>;
  size: string;
  chosen: number;
  effort: number;
}
export interface GivenGames {
  files: Array<NamedBytes>;
  size: string;
  chosen: number | null;
}
export interface GivenTotals {
  size: string;
  totals: Array<string>;
}
export interface KeptCopy {
  place: number;
  here: ClassProgress;
  in_file: ClassProgress;
}
export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
export interface Nothing {
}
export interface RecordText {
  text: string | null;
}
export interface RosterArgs {
  roster: NamedBytes;
  name_columns: Array<string>;
  group_by: string;
  sheets: Array<string>;
  surname_first: boolean;
  short_names: boolean;
  typed: Record<string, string>;
  added: Array<AddedName>;
}
export interface Shared {
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
}
export interface ShownFault {
  move: number;
  line: string;
  dots: Array<Array<number>>;
}
export interface ShownGame {
  tone: "good" | "open" | "bad";
  headline: string;
  result: string;
  place: string;
  sum: string;
  problems: Array<string>;
  players: Array<ShownPlayer>;
  size: Array<number> | null;
  gaps: Array<number>;
  owners: Array<number | null>;
  moves: Array<ShownMove>;
  unordered: Array<string>;
  fault: ShownFault | null;
  skips: boolean;
  playable: boolean;
  plain: boolean;
}
export interface ShownMove {
  line: string;
  seat: number;
}
export interface ShownPlayer {
  name: string;
  mark: string;
  boxes: number | null;
}
export interface SkippedRow {
  row: number;
  reason: string;
  text: string;
}
export interface TappedLine {
  text: string;
  line: string;
}
export interface TypedRecord {
  text: string;
}
