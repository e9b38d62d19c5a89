import type { Reader, Writer } from '../core/context';
import type { Game } from '../core/game';
import { tell } from '../core/tell';
import { seenPerson } from '../table/player/views/seen';

/** Never run. The type checker fails if any of these ways round the gate stops being an error. */
export function waysRoundTheGate(
  gm: Reader,
  writer: Writer,
  game: Game,
  who: Parameters<typeof seenPerson>[1],
): void {
  // @ts-expect-error -- a game's view for the players cannot be handed the GM's reader
  game.playerView(gm);
  // @ts-expect-error -- nor can a view of the table's
  seenPerson(gm, who);
  // @ts-expect-error -- nor a GM's reader that claims to be the players'
  game.playerView({ ...gm, forPlayers: true });
  // @ts-expect-error -- a line must say what it is about
  tell(writer, 'note', { title: 'Note' });
}
