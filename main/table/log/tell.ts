import type { LineKind, Wording } from '#shared/table/log';
import type { Writer } from '../../core/context';
import { witness } from '../recap/sightings';
import { onStage } from '../scenes/stage';

/** `everyone` gives the players the GM's own words. A wording gives them that instead. */
export type Audience = 'everyone' | 'gm' | Wording;

export const unless = (secret: boolean | undefined): Audience => (secret ? 'gm' : 'everyone');

/** Writes a log line, worded now and for good. Gives its id. */
export function tell(ctx: Writer, kind: LineKind, gm: Wording, audience: Audience): number {
  const { id, name } = onStage(ctx);
  const players = typeof audience === 'object' ? audience : audience === 'everyone' ? gm : null;
  witness(ctx, kind);
  return ctx.log.add({ at: ctx.now, kind, scene: { id, name }, gm, players });
}
