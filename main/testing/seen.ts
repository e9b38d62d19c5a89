import type { Printable } from '#shared/print';
import type { PhoneView } from '#shared/table/player';
import type { newTable } from './table';

type Table = ReturnType<typeof newTable>;

/** The reply to a request from a console whose secrets are hidden. */
export const withSecretsHidden = async (table: Table, name: string, input?: unknown) =>
  (await table.dispatcher.dispatch({ name, input, secretsHidden: true }, 'gm')).reply;

/** The screen, every phone, and the players' copy of every export and print, as one text to search. */
export async function allThatPlayersGet(table: Table): Promise<string> {
  const { characters } = (await table.call('player.phone')) as PhoneView;
  const choices = (await table.call('print.choices', { players: true })) as Printable[];
  const requests: [string, object][] = [
    ['player.view', {}],
    ['player.phone', {}],
    ...characters.map(({ handle }): [string, object] => ['player.own', { character: handle }]),
    ...['md', 'html', 'csv', 'json'].map((format): [string, object] => [
      'export.log',
      { format, players: true },
    ]),
    ...['md', 'html', 'chat'].map((format): [string, object] => ['recap.export', { format, players: true }]),
    ...choices.map(({ what }): [string, object] => ['print.document', { what, players: true }]),
  ];
  const values = [];
  for (const [name, input] of requests) {
    const reply = await table.reply(name, input);
    if (reply.ok) values.push(reply.value);
  }
  // A font's bytes can spell anything.
  return JSON.stringify([choices, values]).replace(/base64,[\w+/=]+/g, '');
}
