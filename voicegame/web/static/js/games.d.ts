// What a game's pages/pages.js must export. The server makes /games.js from the registry.

declare module "voicegame/pages" {
  import type { Penalty } from "voicegame.dialogue.events";
  import type { Board } from "voicegame.dialogue.scene";
  import type { Form, View } from "voicegame.web.shown";

  export type ViewOf<B, Secret = never> = Omit<View, "board" | "secret"> & {
    board: B;
    secret: Secret | null;
  };

  export interface State<B = Board, Secret = never> {
    view: ViewOf<B, Secret>;
    penalty: Penalty | null;
  }

  /** Each returns what h() makes. */
  export interface Pages<B, Secret = never> {
    stage(state: State<B>): unknown;
    /** For the stage's header. */
    progress(board: B): unknown;
    /** For a phone that has a seat in the game. */
    phone(state: State<B, Secret>): unknown;
    judge(state: State<B>): unknown;
    /** Its own part of the set-up form. */
    fields(form: Form): unknown;
    /** Whether the host's line would tell readers something too soon. */
    hidesCaptions?(board: B): boolean;
  }
}
