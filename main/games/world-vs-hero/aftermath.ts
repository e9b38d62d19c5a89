import type { playCommands } from '#shared/games/world-vs-hero/index';
import type { ActionScene } from '#shared/games/world-vs-hero/records';
import type { Wording } from '#shared/table/log';
import { publicText, withPairedMarks } from '#shared/text/secrets';
import type { Handlers, Reader, Writer } from '../../core/context';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { enforceRules, setByHand } from '../../table/rules/rulings';
import { heroIn, inPlay, inStory, savePlay, toldOf, worldVoice } from './adventure';
import { short } from './impact';
import { outcomeOf } from './lines';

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
    /** A line that speaks of the scene has the audience that the scene had. */
    audience: { about: [scene.hero], gmOnly: !toldOf(ctx, scene) },
    called: `${withPairedMarks(scene.by)}’s scene on ${short(scene.card)}`,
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
    if (!line) return;
    const told = (wording: Wording) => ({ ...wording, text: publicText(text) || undefined });
    ctx.log.replace({
      ...line,
      gm: { ...line.gm, text: text || undefined },
      players: line.players && told(line.players),
      // A line that was settled when the curtain rose must not be held again.
      curtain:
        line.held && line.curtain ? { ...line.curtain, wording: told(line.curtain.wording) } : undefined,
    });
  },

  'world-vs-hero.dispute': (ctx, input) => {
    const { adventure, scene, save, audience, called } = madeScene(ctx, input.scene);
    const forbid = enforceRules(ctx, input.anyway);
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
    const actor = hero
      ? withPairedMarks(hero.name)
      : worldVoice(adventure, input.by, 'dispute a Hero scene', forbid);
    ctx.action('dispute');
    save(ctx, { disputes: [...scene.disputes, `Disputed by ${actor}: ${withPairedMarks(input.outcome)}`] });
    tell(ctx, 'ruling', {
      ...audience,
      about: [...audience.about, hero],
      actor,
      title: `Disputes ${called}`,
      text: input.about,
      outcome: { text: input.outcome, tone: 'mixed' },
    });
  },

  'world-vs-hero.setResult': (ctx, input) => {
    const { scene, save, audience, called } = madeScene(ctx, input.scene);
    if (input.counters && scene.side === 'world')
      throw new Refusal('refused', 'Only a Hero scene can counter.');
    const changes = { actual: input.actual ?? scene.actual, counters: input.counters ?? scene.counters };
    const [before, after] = [scene, { ...scene, ...changes }].map((one) => outcomeOf(one).text);
    if (before === after) return;
    ctx.action('ruling');
    save(ctx, changes);
    setByHand(ctx, { ...audience, text: `${called}: ${before} → ${after}` });
  },
};
