import { publicText, withPairedMarks } from '#shared/text/secrets';

/**
 * A weapon's, a skill's or an action's name, ready to be joined to other words. One that is wholly secret
 * gets a plain word before it, so that the players' line still reads.
 */
export const spoken = (name: string, plain: string) =>
  (publicText(name) === '' ? `${plain} ` : '') + withPairedMarks(name);
