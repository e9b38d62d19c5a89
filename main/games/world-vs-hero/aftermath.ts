import type { playCommands } from '#shared/games/world-vs-hero/index';
import type { ActionScene } from '#shared/games/world-vs-hero/records';
import type { Wording } from '#shared/table/log';
import type { Handlers, Reader, Writer } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { isSecret } from '../../table/cast/roster';
import { tell, unless } from '../../table/log/old-tell';
import { referee } from '../../table/rules/rulings';
import { setByHand } from '../../table/log/old-tell';
import { outcomeOf } from './action-scene';
import { heroIn, inPlay, inStory, savePlay, worldVoice } from './adventure';
import { short } from './impact';

/** What can happen to an Action Scene once it is made. */

function madeScene(ctx: Reader, index: number | undefined) {
  const adventure = inPlay(ctx);
  const { scenes, round } = adventure.play;
  const scene = scenes.at(index ?? -1);
  if (!scene)
    throw new Refusal(
      'not-found',
      `Round ${round} has no such Action Scene. It has ${scenes.length} so far.`,
    );
  const line = ctx.log.find(scene.line);
  const save = (writer: Writer, changes: Partial<ActionScene>) =>
    savePlay(writer, adventure, {
      scenes: scenes.map((one) => (one === scene ? { ...one, ...changes } : one)),
    });
  return {
    adventure,
    scene,
    line,
    save,
    secret: !line?.players,
    called: `${scene.by}’s scene on ${short(scene.card)}`,
  };
}

type Names = `world-vs-hero.${'write' | 'dispute' | 'setResult'}`;

export const aftermathHandlers: Pick<Handlers<typeof playCommands>, Names> = {
  'world-vs-hero.write': (ctx, { text, ...input }) => {
    if (input.round !== undefined && input.round !== inPlay(ctx).play.round) {
      throw new Refusal(
        'refused',
        `Round ${input.round} is over, so its scenes stay as they are. Add a note to the log instead.`,
      );
    }
    const { scene, line, save } = madeScene(ctx, input.scene);
    ctx.action('scene text', `scene ${scene.line}`);
    save(ctx, { text });
    const written = (wording: Wording) => ({ ...wording, text: text || undefined });
    if (line)
      ctx.log.replace({ ...line, gm: written(line.gm), players: line.players && written(line.players) });
  },

  'world-vs-hero.dispute': (ctx, input) => {
    const { adventure, scene, save, secret, called } = madeScene(ctx, input.scene);
    const forbid = referee(ctx, input.anyway);
    const hero = input.hero === undefined ? undefined : heroIn(ctx, adventure, input.hero);
    if ((scene.side === 'world') !== Boolean(hero)) {
      throw new Refusal(
        'refused',
        'A Hero Player disputes a World scene, and the World a Hero scene. Name a hero for the first, and none for the second.',
      );
    }
    if (hero && !inStory(ctx, adventure, hero.id)) {
      forbid(`${hero.name} is out of the story, so their player cannot dispute.`);
    }
    const actor = hero?.name ?? worldVoice(adventure, input.by, 'dispute a Hero scene', forbid);
    ctx.action('dispute');
    save(ctx, { disputes: [...scene.disputes, `Disputed by ${actor}: ${input.outcome}`] });
    tell(
      ctx,
      'ruling',
      {
        actor,
        title: `Disputes ${called}`,
        text: input.about,
        outcome: { text: input.outcome, tone: 'mixed' },
      },
      unless(secret || (hero && isSecret(ctx, hero))),
    );
  },

  'world-vs-hero.setResult': (ctx, input) => {
    const { scene, save, secret, called } = madeScene(ctx, input.scene);
    if (input.counters && scene.side === 'world')
      throw new Refusal('refused', 'Only a Hero scene can counter.');
    const changes = { actual: input.actual ?? scene.actual, counters: input.counters ?? scene.counters };
    const [before, after] = [scene, { ...scene, ...changes }].map((one) => outcomeOf(one).text);
    if (before === after) return;
    ctx.action('ruling');
    save(ctx, changes);
    setByHand(ctx, `${called}: ${before} → ${after}`, undefined, secret);
  },
};
