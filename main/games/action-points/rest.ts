import { sum } from '#shared/arithmetic';
import type { Given } from '#shared/games/action-points/index';
import { duration, type RestKind } from '#shared/games/action-points/terms';
import type { StageView } from '#shared/games/action-points/views';
import { counted, listed } from '#shared/words';
import type { Roll } from '../../dice/roller';
import { Refusal } from '../../errors/refusal';
import type { Book } from './book';
import type { Creature } from './creatures';
import type { Field } from './field';
import { changeBody, hurt, isAlive, passTime, stateOf } from './harm';
import { type Body, bodyOf, restored, statusOf, transferred } from './rules/body';
import { nearest } from './rules/checks';
import { sayRoll, type Throw, throwAll, throwOf, verdict } from './throws';

type Input = Given<'previewRest'>;

const RESTS: Record<RestKind, { label: string; seconds: number }> = {
  breather: { label: 'Breather', seconds: 60 },
  short: { label: 'Short rest', seconds: 600 },
  medium: { label: 'Medium rest', seconds: 3600 },
  long: { label: 'Long rest', seconds: 28_800 },
};
const SCHEMES: Record<'percent' | 'transfer', RestKind[]> = {
  percent: ['breather', 'short', 'long'],
  transfer: ['short', 'medium', 'long'],
};

export const restsOf = (book: Book): StageView['rests'] =>
  SCHEMES[book.peek('rest').scheme].map((kind) => ({ kind, ...RESTS[kind] }));

const share = (max: number, percent: number) => nearest((max * percent) / 100);

/** The pools after a rest that needs no roll. */
function rested(book: Book, body: Body, kind: RestKind, times: number): Body {
  if (book.use('rest', 'scheme') === 'percent') {
    if (kind === 'long') return body;
    const pool = kind === 'breather' ? 'wind' : 'stamina';
    const percent = book.use('rest', kind === 'breather' ? 'breather' : 'short');
    return restored(body, pool, share(body.max[pool], percent * times));
  }
  if (kind === 'long') return restored(body, 'blood', share(body.max.blood, book.use('rest', 'long')));
  const price = book.use('rest', 'price');
  return kind === 'short'
    ? transferred(body, 'stamina', 'wind', price)
    : transferred(body, 'blood', 'stamina', price);
}

/** Takes as many breathers and short rests as the worst off needs. Gives how long they took. */
function refill(field: Field, resters: Creature[]): number {
  const needed = (pool: 'wind' | 'stamina', percent: number) =>
    Math.max(
      0,
      ...resters
        .map(bodyOf)
        .map(({ left, max }) => Math.ceil((100 - (100 * left[pool]) / max[pool]) / percent)),
    );
  const { breather, short } = field.book.peek('rest');
  const seconds =
    needed('wind', breather) * RESTS.breather.seconds + needed('stamina', short) * RESTS.short.seconds;
  for (const who of resters) {
    const { left, max } = bodyOf(who);
    if (left.wind < max.wind || left.stamina < max.stamina)
      changeBody(field, who, { max, left: { ...max, blood: left.blood } }, 'Breathers and short rests');
  }
  return seconds;
}

const hardiness = (book: Book, who: Creature): Throw =>
  throwOf(book, who, 'Hardiness', {}, [{ by: who.sheet.tended, from: 'tending' }]);

function needPeace(field: Field, what: string): void {
  if (field.fighting) field.forbid(`${what} cannot be fitted into a fight. End the fight first.`);
}

/** Does all of a rest but its Hardiness rolls, which it gives. */
export function prepareRest(field: Field, { ids, kind, provided, ...input }: Input): Throw[] {
  const { book } = field;
  const { scheme } = book.peek('rest');
  const { label } = RESTS[kind];
  if (!SCHEMES[scheme].includes(kind)) {
    const why = `The ${scheme} scheme has no ${label.toLowerCase()}.`;
    throw new Refusal('refused', `${why} Choose another rest, or change the scheme on the Rules screen.`);
  }
  needPeace(field, 'A rest');
  const times = kind === 'long' ? 1 : input.times;
  const rolled = kind === 'long' && scheme === 'percent';
  const title = times > 1 ? `${label} × ${times}` : label;
  const called = field.many(ids, isAlive);
  const breathing = called.filter((who) => isAlive(who) && !who.sheet.noAir);
  const seconds = RESTS[kind].seconds * times + (rolled && input.refill ? refill(field, breathing) : 0);

  const throws = called.flatMap((who) => {
    const body = bodyOf(who);
    const { left, max } = body;
    const reasons = [
      !isAlive(who) && 'The dead do not recover.',
      who.sheet.noAir && 'There is no rest without air.',
      kind === 'long' && left.blood === max.blood && 'Blood is full.',
      kind === 'long' && !provided && 'No Blood comes back without sleep, food and water.',
      rolled && left.wind + left.stamina < max.wind + max.stamina && 'Wind and Stamina must be full first.',
    ];
    const text = reasons.find((reason) => reason !== false);
    if (text) field.sayPlan(who, { title, text });
    else if (rolled) return [hardiness(book, who)];
    else {
      const after = rested(book, body, kind, times);
      if (statusOf(after) !== 'conscious' && statusOf(after) !== stateOf(who))
        field.forbid(`This rest would leave ${who.name} ${statusOf(after)}. Rest the others without them.`);
      changeBody(field, who, after, title);
    }
    return [];
  });
  passTime(field, seconds);
  return throws;
}

export function rest(field: Field, input: Given<'rest'>, roll: Roll): void {
  const { book } = field;
  for (const thrown of throwAll(prepareRest(field, input), roll, input)) {
    const { who, total } = thrown;
    const difficulty = book.use('rest', 'hardiness');
    const degree = total - difficulty;
    const body = bodyOf(who);
    const outcome = verdict(degree);
    sayRoll(field, thrown, [], { title: 'Hardiness', outcome, steps: [`Difficulty ${difficulty}`] });
    who.sheet = { ...who.sheet, tended: 0 };
    const change = share(body.max.blood, degree * book.use('rest', 'healing'));
    changeBody(field, who, restored(body, 'blood', change), RESTS.long.label);
  }
}

export function deprive(field: Field, { ids, without, days }: Given<'deprive'>): void {
  const wants = [...new Set(without)];
  const percent = sum(wants.map((need) => field.book.use('body', need)));
  const title = `${counted(days, 'day')} without ${listed(wants, 'disjunction')}`;
  for (const who of field.many(ids, isAlive))
    hurt(field, who, 'blood', share(who.build.maxBlood, percent * days), title);
}

export function harm(field: Field, { ids, pool, amount }: Given<'harm'>): void {
  for (const who of field.many(ids, isAlive)) hurt(field, who, pool, amount);
}

export function wait(field: Field, { seconds }: Given<'wait'>): void {
  needPeace(field, 'A wait');
  field.say('round', [], { title: `Time passes: ${duration(seconds)}` });
  passTime(field, seconds);
}
