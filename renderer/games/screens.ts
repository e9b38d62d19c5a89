import type { Component } from 'vue';

/** What a game adds to the window. */
export interface GameScreens {
  /** The middle of the Run screen. It is given `scene`, a `SceneView`. */
  stage: Component;
  /** Its part of a cast member's card. It is given `who`, a `CastMember`. */
  sheet?: Component;
  /** Offers its keys and palette actions, for as long as the campaign is open. */
  offerActions?(): void;
}
