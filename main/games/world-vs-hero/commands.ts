import type { Given, playCommands } from '#shared/games/world-vs-hero/index';
import { adventureKind } from '#shared/games/world-vs-hero/records';
import { cardFace, entryNumber } from '#shared/table/card-faces';
import { absentIds } from '../../core/away';
import type { Handlers, Writer } from '../../core/context';
import { publicReader } from '../../core/gate/public-reader';
import { checkNotArchived } from '../../core/roster';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { collectObjections, type Forbid } from '../../rules/forbid';
import { parseCard } from '../../table/cards/deck';
import { expandText } from '../../table/lists/draw';
import { playWith } from '../../table/rules/playing';
import { toolsOf } from '../../table/rules/rulings';
import { endLine, linesOf, sceneLine, shortened } from './lines';
import { rewriteLine, removeFromStory } from './rewriting';
import { dispute, sceneAt, sceneOnLine, setResult, withScene } from './rules/aftermath';
import { type Declaration, declare, labelOf } from './rules/declaring';
import { canRaise, checkInTableau, raised, worldReach } from './rules/impact';
import { poolOf, withMarkers } from './rules/markers';
import { moveMarker, openRound, setActive, setLocation } from './rules/rounds';
import { makeScene, preview } from './rules/scenes';
import { heroIn, isOver, type Played, type State, withPlay } from './rules/state';
import { bringOn, giveSpotlight, stageLocation } from './staging';
import { findOnTable, readState, rulesIn, stateOf, toldOf, writeState } from './storage';
import { viewAdventure } from './view';

/** Moves the stage to any new location, tells what happened, and brings the lines of earlier scenes up to date. */
function follow(ctx: Writer, { state, event, changed = [] }: Played): void {
  if (!event) return;
  if (event.kind === 'opened' || event.kind === 'moved') {
    stageLocation(ctx, state);
    giveSpotlight(ctx, state, event.kind === 'opened' ? event.hero : undefined);
  }
  for (const line of linesOf(state, event, (scene) => Boolean(toldOf(ctx, scene)))) tell(ctx, ...line);
  for (const scene of changed) rewriteLine(ctx, scene);
  if (event.kind === 'disputed' && event.withdrawn) removeFromStory(ctx, state, event.scene);
}

const { play, playing } = playWith<State, Played>({
  read: readState,
  write: (ctx, was, now) => now !== was && writeState(ctx, now),
  tell: follow,
});

const withCardsRead = <Input extends Given<'preview'>>(input: Input): Input => ({
  ...input,
  card: parseCard(input.card),
  using: input.using.map(parseCard),
});

/**
 * The players count a hidden hero's markers in the pool. So that the pool can be spent as it shows while secrets
 * are hidden, one of those goes into it when it is empty.
 */
function withPoolAsShown(ctx: Writer, state: State): State {
  if (!ctx.secretsHidden || poolOf(state.play) > 0) return state;
  const [{ hands }, shown] = [state.play, readState(publicReader(ctx)).play.hands];
  const hand = hands.find(({ markers }, place) => markers > 0 && shown[place]?.markers === 0);
  return withPlay(state, { hands: withMarkers(hands, hand, -1) });
}

/** While secrets are hidden, the heroes play as the preview showed: nobody hidden, and no secret ability, is chosen or in the way. */
function declareAsShown(ctx: Writer, state: State, asked: Given<'play'>, forbid: Forbid): Declaration {
  const { problems, forbid: note } = collectObjections();
  const shown = ctx.secretsHidden ? declare(readState(publicReader(ctx)), asked, note) : undefined;
  if (shown?.side !== 'hero') return declare(state, asked, forbid);
  for (const why of problems) forbid(why);
  return shown;
}

export const playHandlers: Handlers<typeof playCommands> = {
  'world-vs-hero.impact': (ctx, input) => {
    const [{ card, using }, tableau] = [withCardsRead(input), [...new Set(input.tableau.map(parseCard))]];
    checkInTableau(tableau, card, using);
    const split = input.split.includes(entryNumber(card));
    const reach = worldReach(rulesIn(ctx), tableau, card, split);
    const impact = raised(reach, card, using, (why) => {
      throw new Refusal('refused', why);
    });
    const half = cardFace(card).colour === 'red' ? 'R' : 'B';
    return { entry: `${entryNumber(card)}${split ? half : ''}`, impact, canRaise: canRaise(reach) };
  },
  'world-vs-hero.table': (ctx) => ({
    adventure: findOnTable(ctx) ? viewAdventure(readState(ctx), ctx.forPlayers) : null,
  }),
  'world-vs-hero.preview': (ctx, input) => preview(readState(ctx), withCardsRead(input)),

  'world-vs-hero.bringToTable': (ctx, { id, afresh }) => {
    const [adventure, before] = [ctx.records.get(adventureKind, id), findOnTable(ctx)];
    ctx.action(`${afresh ? 'fresh start of' : 'change to'} ${adventure.name}`);
    if (before) ctx.records.update(adventureKind, before.id, { onTable: false });
    const fresh = afresh && {
      play: null,
      heroes: adventure.heroes.map(({ hero }) => ({ hero, active: true })),
    };
    stageLocation(ctx, stateOf(ctx, ctx.records.update(adventureKind, id, { onTable: true, ...fresh })));
  },
  'world-vs-hero.openRound': (ctx, input) => {
    const asked = { ...input, cards: input.cards?.map(parseCard) };
    const { round, tableau } = play(ctx, openRound, asked).state.play;
    ctx.action(`round ${round}`);
    return { round, tableau };
  },
  'world-vs-hero.play': (ctx, input) => {
    const [asked, tools, was] = [withCardsRead(input), toolsOf(ctx, input.anyway), readState(ctx)];
    const declared = declareAsShown(ctx, was, asked, tools.forbid);
    const { state, scene } = makeScene(
      declared.pool ? withPoolAsShown(ctx, was) : was,
      declared,
      asked,
      tools,
    );
    // An entry has its dice rolled and its calls followed.
    const label = declared.entry ? expandText(ctx, labelOf(declared)) : labelOf(declared);
    ctx.action('Action Scene');
    const line = tell(ctx, ...sceneLine(state, declared, scene, { ...asked, label }));
    const broughtOn = bringOn(ctx, declared);
    writeState(ctx, withScene(state, scene, { from: shortened(label), line, broughtOn }));
    giveSpotlight(ctx, state, declared.hero);
    if (isOver(state)) tell(ctx, ...endLine(state));
    return sceneAt(readState(ctx.secretsHidden ? publicReader(ctx) : ctx));
  },
  'world-vs-hero.write': (ctx, { line, text }) => {
    const state = readState(ctx);
    const scene = sceneOnLine(state, line);
    ctx.action('scene text', `scene ${scene.line}`);
    writeState(ctx, withScene(state, scene, { text }));
    rewriteLine(ctx, { ...scene, text });
  },
  'world-vs-hero.dispute': playing('dispute', dispute),
  'world-vs-hero.setResult': playing('ruling', setResult),
  'world-vs-hero.setLocation': playing('change of location', setLocation),
  'world-vs-hero.setActive': (ctx, input) => {
    const hero = heroIn(readState(ctx), input.hero);
    if (input.active) checkNotArchived(hero);
    if (absentIds(ctx).includes(hero.id))
      throw new Refusal('refused', `${hero.name} is absent tonight. Bring them back first.`);
    playing(`${input.active ? 'return' : 'exit'} of ${hero.name}`, setActive)(ctx, input);
  },
  'world-vs-hero.moveMarker': (ctx, input) => {
    ctx.action('marker');
    play(ctx, (state) => moveMarker(input.by > 0 ? withPoolAsShown(ctx, state) : state, input), input);
  },
};
