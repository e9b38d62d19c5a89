import type { Board, PublicConflict, SheetView } from '#shared/games/carrington/views';
import { counted } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PublicReader } from '../../core/gate/public-reader';
import { byPlayer } from '../../core/roster';
import { castOnStage, onStage } from '../../core/stage';
import { lookUp } from './cast';
import { goalsOnStage } from './goals';
import { diceName } from './ladder';
import { fledMonsters } from './monsters';
import { popcornOf } from './popcorn';
import { bookOf } from './tables';

/** Beaten Threats still count, or it would nag as the players win. With none and no turn begun, it is no conflict. */
function adviceOf(ctx: Reader, cast: SheetView[], open: boolean): string | null {
  const threats = cast.filter(
    (who) => who.type === 'threat' && ['threat', 'monster'].includes(who.sheet.part),
  ).length;
  const players = byPlayer(castOnStage(ctx).filter(({ kind }) => kind === 'pc')).length;
  if (threats >= players || (threats === 0 && open)) return null;
  return `${counted(threats, 'Threat')} for ${counted(players, 'player')}: one each is usual.`;
}

export function boardOf(ctx: Reader): Board {
  const book = bookOf(ctx);
  const cast = onStage(ctx).cast.map((id) => lookUp(ctx, id, book));
  const popcorn = popcornOf(ctx, book.conflicts.values);
  return {
    dice: diceName(book.rolls.values),
    abilities: book.abilities,
    mostGoalStress: book.conflicts.values.goalMost,
    characters: cast.filter((who) => who.type === 'character'),
    threats: cast.filter((who) => who.type === 'threat'),
    goals: goalsOnStage(ctx),
    popcorn,
    // Both rest on what the players' reader lacks: a Monster's recoveries, and the number of Threats.
    fled: ctx.forPlayers ? [] : fledMonsters(ctx, book),
    advice: ctx.forPlayers ? null : adviceOf(ctx, cast, popcorn.open),
  };
}

function shieldOf(who: SheetView): PublicConflict['cast'][number]['shield'] {
  if (who.type !== 'threat' || !who.shield) return null;
  return { marked: who.shield.marked, boxes: who.shield.boxes, gone: who.sheet.shieldGone };
}

export function publicConflict(ctx: PublicReader): PublicConflict {
  const [book, scene] = [bookOf(ctx), onStage(ctx)];
  const goals = goalsOnStage(ctx).map(({ id }) => id);
  return {
    goals: scene.clocks.flatMap((id, index) => (goals.includes(id) ? index : [])),
    cast: scene.cast
      .map((id) => lookUp(ctx, id, book))
      .filter(({ out }) => out !== 'bystander')
      .map((who) => ({
        name: who.name,
        place: scene.cast.indexOf(who.id),
        conditions: who.type === 'character' ? who.sheet.conditions : [],
        acted: scene.turn.acted.includes(who.id),
        out: who.out,
        stress: { marked: who.track.marked, boxes: who.track.boxes },
        shield: shieldOf(who),
      })),
  };
}
