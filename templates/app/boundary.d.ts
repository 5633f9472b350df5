// Written by `python -m tests.app.boundary` from the types in printables/app.
export interface Calls {
  "fonts.check": { args: Shared; reply: Nothing };
}
export interface FirstScreen {
  papers: Array<Array<string>>;
  languages: Array<Array<string>>;
  mascot: string;
}
export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
export interface Nothing {
}
export interface Shared {
  paper?: string;
  language?: string;
  fonts?: Array<NamedBytes>;
}
