// Written by `python -m tests.app.boundary` from the types in printables/app.
export interface Calls {
  "booklet.pdf": { args: BookletChoices; reply: Preview | null };
  "classes.awards": { args: ClassArgs; reply: ClassReply };
  "classes.change": { args: ChangeArgs; reply: ClassReply };
  "classes.draw": { args: DrawArgs; reply: ClassReply };
  "classes.enter": { args: EnterArgs; reply: ClassReply };
  "classes.enter_photos": { args: PileArgs; reply: PileReply };
  "classes.lesson": { args: LessonArgs; reply: LessonReply };
  "classes.redo": { args: RedoArgs; reply: ClassReply };
  "classes.reprint": { args: ReprintArgs; reply: ClassReply };
  "classes.show": { args: ShowArgs; reply: ClassReply };
  "classes.start": { args: StartArgs; reply: ClassReply };
  "classes.undo": { args: ClassArgs; reply: ClassReply };
  "copies.kept_copies": { args: CopyArgs; reply: Array<KeptCopy> };
  "fonts.check": { args: Shared; reply: Nothing };
  "games.add_move": { args: TappedLine; reply: AddedMove };
  "games.as_text": { args: GameFiles; reply: RecordText };
  "games.check": { args: GivenGames; reply: CheckedGames };
  "games.review": { args: GameToReview; reply: GameStory };
  "games.review_pdf": { args: GameToReview; reply: null };
  "games.size": { args: BoardSize; reply: BoardSize };
  "games.take_back": { args: TypedRecord; reply: RecordText };
  "games.totals": { args: GivenTotals; reply: CheckedGames };
  "games.written": { args: WrittenBoard; reply: CheckedGames };
  "lessons.pdf": { args: LessonChoices; reply: Preview | null };
  "photos.pdf_page": { args: ScannedPage; reply: Readings };
  "photos.pdf_pages": { args: ScannedPdf; reply: number };
  "photos.read": { args: GreyPicture; reply: Readings };
  "play.game": { args: Nothing; reply: null };
  "practice.pdf": { args: PracticeChoices; reply: Preview | null };
  "puzzles.pdf": { args: PuzzleChoices; reply: Preview | null };
  "roster.read": { args: RosterArgs; reply: FoundRoster };
  "sheet.pdf": { args: SheetChoices; reply: Preview | null };
  "sheet.pictures": { args: PictureChoices; reply: Preview | null };
  "topics.read": { args: GivenList; reply: ListAsRead };
}
export interface AddedMove {
  text: string | null;
  places: Array<Array<string>>;
}
export interface AddedName {
  name: string;
  group: string;
}
export interface BoardSize {
  size: string;
}
export interface BookletChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  age: string;
  pages: string;
  flat: boolean;
  eldest?: string;
  long_edge?: boolean;
}
export interface ChangeArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  settings?: GivenSettings;
  roster?: NamedBytes;
  changes?: PupilChanges;
}
export interface CheckedGames {
  game: ShownGame;
  chosen: number;
  games: Array<Array<string>>;
  summary: string;
}
export interface ClassArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
}
export interface ClassBye {
  name: string;
  label: string;
  friendly: boolean;
}
export interface ClassGame {
  id: string;
  board: string;
  players: Array<string>;
  result: [string, string] | null;
}
export interface ClassPupil {
  id: number;
  name: string;
  group: string;
  left: boolean;
  large_print: boolean;
  due: boolean;
}
export interface ClassReply {
  view: ClassView;
  saved: Uint8Array<ArrayBuffer> | null;
  refused: Array<string>;
}
export interface ClassRound {
  number: number;
  name: string;
  knockout: boolean;
  friendlies: boolean;
  games: number;
  open: number;
  tables: Array<ClassTable>;
  byes: Array<ClassBye>;
  absent: Array<string>;
}
export interface ClassStanding {
  group: string;
  cells: Array<string>;
}
export interface ClassTable {
  number: number;
  group: string;
  friendly: boolean;
  begun: boolean;
  forfeited: boolean;
  names: Array<string>;
  labels: Array<string>;
  games: Array<ClassGame>;
}
export interface ClassView {
  settings: TitledSettings;
  last_step: string | null;
  steps: number;
  lesson: string;
  pupils: Array<ClassPupil>;
  apart: Array<Array<string>>;
  rounds: Array<ClassRound>;
  next: string | null;
  knockout: boolean;
  champions: Array<string>;
  standings: Array<ClassStanding>;
}
export interface CopyArgs {
  file: NamedBytes;
  kept: Array<NamedBytes>;
}
export interface Defaults {
  junior: boolean;
  rules: boolean;
  record: boolean;
  number_lines: boolean;
  per_page: string;
  large_print: boolean;
  duplex: boolean;
  up_to: string;
  dice: string;
  age: string;
  pages: string;
  puzzles: string;
  puzzle_level: string;
  puzzle_board: string;
  class_boards: Array<string>;
  pairing: "swiss" | "round-robin" | "knockout";
}
export interface DrawArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  absent?: Array<string>;
  knockout?: number | null;
  unplayed?: boolean;
  friendlies?: boolean;
  topic?: TopicChoices;
}
export interface EnterArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  results?: Array<NamedBytes>;
  typed?: Array<[string, string]>;
  replace?: boolean;
}
export interface FirstScreen {
  papers: Array<Array<string>>;
  languages: Array<Array<string>>;
  menus: Menus;
  defaults: Defaults;
  seats: Array<string>;
  mascot: string;
  gallery: Record<string, string>;
  shapes: Record<string, string>;
  outlines: Record<string, Outline>;
  sheets: Record<string, ReadySheet>;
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
  players: number;
  chosen: number | null;
}
export interface GivenList {
  words: string;
  word_file: NamedBytes | null;
  reading: ListReading;
}
export interface GivenSettings {
  pairing?: "swiss" | "round-robin" | "knockout";
  sizes?: Array<string>;
  paper?: string;
  language?: string;
  one_page?: boolean;
  short_names?: boolean;
  record?: boolean;
  number_lines?: boolean;
  scannable?: boolean;
  junior?: boolean;
  no_rules?: boolean;
  duplex?: boolean;
  title?: string;
  name_columns?: Array<string>;
  group_by?: string;
  sheets?: Array<string>;
}
export interface GivenTotals {
  size: string;
  totals: Array<string>;
}
export interface GreyPicture {
  grey: Uint8Array<ArrayBuffer>;
  width: number;
}
export interface KeptCopy {
  place: number;
  only_here: Array<string>;
  only_in_file: Array<string>;
}
export interface LessonArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  plan: LessonPlan;
  away: Array<number>;
  seed: number;
  preview?: boolean;
}
export interface LessonChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  lesson: string;
}
export interface LessonPlan {
  everybody: TopicChoices;
  by_group: boolean;
  groups: Record<string, TopicChoices>;
  size: string;
}
export interface LessonReply {
  view: ClassView;
  saved: Uint8Array<ArrayBuffer> | null;
  refused: Array<string>;
  preview: Preview | null;
}
export interface ListAsRead {
  entries: Array<Array<string>>;
  left_out: Array<string>;
  titles: Array<string>;
  separator: string;
  question: string;
  ways: Array<WayToRead>;
}
export interface ListReading {
  columns: Array<string>;
  where: Array<string>;
  header: boolean | null;
  split: string | null;
  reverse: boolean;
}
export interface Menus {
  boards: Array<Array<string>>;
  class_boards: Array<Array<string>>;
  played_boards: Array<Array<string>>;
  practice_boards: Array<Array<string>>;
  per_page: Array<Array<string>>;
  players: Array<Array<string>>;
  shapes: Array<Array<string>>;
  topics: Array<Array<string>>;
  tables: Array<Array<string>>;
  denominators: Array<Array<string>>;
  clocks: Array<Array<string>>;
  rolls: Array<Array<string>>;
  dice: Array<Array<string>>;
  ages: Array<Array<string>>;
  lengths: Array<Array<string>>;
  levels: Array<Array<string>>;
  squares: Array<Array<string>>;
  lessons: Array<Array<string>>;
}
export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
export interface Nothing {
}
export interface Outline {
  size: Array<number>;
  gaps: Array<number>;
}
export interface PagePicture {
  svg: string;
  description: string;
}
export interface PictureChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  junior?: boolean;
  rules?: boolean;
  record?: boolean;
  number_lines?: boolean;
  shapes: Array<string>;
  own_shape: string;
}
export interface PileArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  pictures: Array<SeenPicture>;
}
export interface PileReply {
  view: ClassView;
  saved: Uint8Array<ArrayBuffer> | null;
  refused: Array<string>;
  sheets: Array<PileSheet>;
}
export interface PileSheet {
  game: string | null;
  verdict: string;
  title: string;
  place: string;
  problem: string;
  picture: number;
  index: number;
}
export interface PracticeChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  junior?: boolean;
  rules?: boolean;
  record?: boolean;
  number_lines?: boolean;
  words: string;
  word_file: NamedBytes | null;
  reading: ListReading;
  topic: "" | "times" | "divide" | "times_divide" | "add" | "subtract" | "add_subtract" | "bonds" | "doubles" | "fractions" | "clocks" | "words" | "dice";
  tables: Array<string>;
  other_tables: string;
  up_to: string;
  within: string;
  missing: boolean;
  denominators: Array<string>;
  clocks: "hour" | "half" | "quarter" | "five";
  edited: Array<Array<string>> | null;
  roll: "add" | "multiply";
  dice: string;
  ask: string;
  keys: boolean;
  size: string;
}
export interface Preview {
  pages: Array<PagePicture>;
  summary: string;
}
export interface PupilChanges {
  rename?: Array<Array<string>>;
  leave?: Array<string>;
  join?: Array<string>;
  now?: boolean;
  large_print_for?: Array<string>;
  usual_print_for?: Array<string>;
  not_apart?: Array<Array<string>>;
  apart?: Array<Array<string>>;
  absent?: Array<string>;
  present?: Array<string>;
  swap?: Array<Array<string>>;
}
export interface PuzzleChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  count: string;
  level: string;
  size: string;
  games: Array<NamedBytes>;
}
export interface Readings {
  readings: Array<unknown>;
  drawings: Array<SheetDrawing | null>;
}
export interface ReadySheet {
  name: string;
  base64: string;
  preview: Preview | null;
}
export interface RecordText {
  text: string | null;
}
export interface RedoArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  later: Uint8Array<ArrayBuffer>;
}
export interface ReprintArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  round?: number;
  tables?: Array<number>;
  group?: string | null;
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
export interface ScannedPage {
  pdf: NamedBytes;
  page: number;
}
export interface ScannedPdf {
  pdf: NamedBytes;
}
export interface SeenPicture {
  source: string;
  page: number;
  pages: number;
  readings: Array<unknown>;
  fault: string;
}
export interface Shared {
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
}
export interface SheetChoices {
  preview?: boolean;
  title?: string;
  names?: Array<string>;
  copies?: string;
  per_page?: string;
  large_print?: boolean;
  duplex?: boolean;
  answers?: boolean;
  seed?: number;
  junior?: boolean;
  rules?: boolean;
  record?: boolean;
  number_lines?: boolean;
  size?: string;
  rows?: string;
  columns?: string;
}
export interface SheetDrawing {
  width: number;
  height: number;
  data: Uint8Array<ArrayBuffer>;
}
export interface ShowArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  output?: string;
  top?: number | null;
  teacher?: boolean;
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
  doubtful_lines: Array<string>;
  doubtful_boxes: Array<number>;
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
  initial: string;
  boxes: number | null;
}
export interface SkippedRow {
  row: number;
  reason: string;
  text: string;
}
export interface StartArgs {
  class: NamedBytes;
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
  large_print?: boolean;
  duplex?: boolean;
  roster: NamedBytes;
  settings: GivenSettings;
  extra?: Array<string>;
  corrections?: Array<[number, string]>;
}
export interface TappedLine {
  text: string;
  size: string;
  players: number;
  line: string;
  move: number | null;
  in_order: boolean;
}
export interface TitledSettings {
  pairing?: "swiss" | "round-robin" | "knockout";
  sizes?: Array<string>;
  paper?: string;
  language?: string;
  one_page?: boolean;
  short_names?: boolean;
  record?: boolean;
  number_lines?: boolean;
  scannable?: boolean;
  junior?: boolean;
  no_rules?: boolean;
  duplex?: boolean;
  title: string;
}
export interface TopicChoices {
  words: string;
  word_file: NamedBytes | null;
  reading: ListReading;
  topic: "" | "times" | "divide" | "times_divide" | "add" | "subtract" | "add_subtract" | "bonds" | "doubles" | "fractions" | "clocks" | "words" | "dice";
  tables: Array<string>;
  other_tables: string;
  up_to: string;
  within: string;
  missing: boolean;
  denominators: Array<string>;
  clocks: "hour" | "half" | "quarter" | "five";
  edited: Array<Array<string>> | null;
  roll: "add" | "multiply";
  dice: string;
  ask: string;
  keys: boolean;
}
export interface TypedRecord {
  text: string;
}
export interface WayToRead {
  reading: ListReading;
  entries: Array<Array<string>>;
}
export interface WrittenBoard {
  text: string;
  size: string;
  players: number;
  header: "Boxes" | "Lines";
}
