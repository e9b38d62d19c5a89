import type { Input } from '#shared/contract';
import { act } from '../../../app/client';

export type Changes = Omit<Input<'action-points.set'>, 'id'>;

/** Gives a function that sets values of the creature on show. */
export const setter = (props: { who: { id: string } }) => (changes: Changes) =>
  act('action-points.set', { id: props.who.id, ...changes });
