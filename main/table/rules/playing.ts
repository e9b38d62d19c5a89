import { castKind } from '#shared/table/cast';
import type { Writer } from '../../core/context';
import type { Tools } from '../../rules/tools';
import { toolsOf } from './rulings';

/** How a game reads the state that its rules work on, and keeps what they did. */
export interface StateAccess<State, Played> {
  /** Whoever `input` names is to be read too, since they may be off stage. */
  read: (ctx: Writer, input: object) => State;
  write: (ctx: Writer, was: State, now: State) => void;
  tell: (ctx: Writer, played: Played, was: State) => void;
}

/** What Undo calls a step. */
type Label<Input> = string | ((ctx: Writer, input: Input) => string);

/** A label that ends in the name of whoever a command's `id` stands for, as `flight of the Widow`. */
export const withName =
  (words: string) =>
  (ctx: Writer, { id }: { id: string }) =>
    `${words} ${ctx.records.get(castKind, id).name}`;

/** Gives a game the two ways to play one of its rules in the campaign. */
export function playWith<State, Played extends { state: State }>(storage: StateAccess<State, Played>) {
  type Rule<Input, Result> = (state: State, input: Input, tools: Tools) => Result;

  /** Reads the state, has a rule change it, stores what changed, and tells what happened. */
  function play<Input extends object, Result extends Played>(
    ctx: Writer,
    rule: Rule<Input, Result>,
    input: Input & { anyway?: boolean },
  ): Result {
    const was = storage.read(ctx, input);
    const played = rule(was, input, toolsOf(ctx, input.anyway));
    storage.write(ctx, was, played.state);
    storage.tell(ctx, played, was);
    return played;
  }

  /** The handler of a command that is just one rule. It answers with the rule's `value`, if that gives one. */
  function playing<Input extends object, Result extends Played & { value?: unknown }>(
    label: Label<NoInfer<Input>>,
    rule: Rule<Input, Result>,
  ) {
    return (ctx: Writer, input: Input): Result['value'] => {
      ctx.action(typeof label === 'string' ? label : label(ctx, input));
      return play(ctx, rule, input).value;
    };
  }

  return { play, playing };
}
