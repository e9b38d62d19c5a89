import { deckKind, type Piles } from '#shared/table/cards';
import type { Reader, Writer } from '../../core/context';
import { theCampaign } from '../../core/stage';

/** The deck of the scene on stage. There is none until it is first used. */
export function stageDeck(ctx: Reader): (Piles & { id: string }) | undefined {
  return ctx.records.referring(deckKind, theCampaign(ctx).stage)[0];
}

export function saveDeck(ctx: Writer, { stock, table, discards }: Piles): void {
  const deck = stageDeck(ctx);
  if (deck) ctx.records.update(deckKind, deck.id, { stock, table, discards });
  else ctx.records.add(deckKind, { scene: theCampaign(ctx).stage, stock, table, discards });
}
