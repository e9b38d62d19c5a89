import type { Component } from 'vue';
import type { PlayerView } from '#shared/table/player';

/** What a game adds to the player screen and the phones. It is used only while the game's state is not null. */
export interface GameBoard<State> {
  /** Above the cast. It is given `BoardProps`. */
  board?: Component;
  /** On someone's tile. It is given `game`, `who` and their `place`. */
  vitals?: Component;
  /** In place of the round's number. */
  phase?(game: State, view: PlayerView): string;
  /** Who is to play, in a game where that is not one of the cast. */
  lead?(game: State): string;
  /** The clocks that the players want to fill, by their order. */
  goals?(game: State): number[];
}

export interface BoardProps<State> {
  game: State;
  cast: PlayerView['cast'];
}
