const helpers = '^main/.*testing/';
const tests = `\\.test\\.ts$|${helpers}`;
const importOrder = [
  'drafts/',
  ...[
    'grid',
    'text',
    'csv',
    'zip',
    'xlsx',
    'document',
    'pdf',
    'word',
    'html',
    'markdown',
    'json',
    'creatures',
    'cast',
    'left-out',
    'adventure',
  ].map((format) => `readers/${format}/`),
  'readers/[^/]+$',
  'commit/',
];
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** Top to bottom. A folder imports only from those after it, types included. */
const LAYERS = [
  'hosts',
  'app',
  'rehearsal',
  'games',
  'import',
  'export',
  'pack',
  'print',
  'table',
  'files',
  'core',
  'campaign',
  'rules',
  'dice',
  'text',
  'errors',
];
const RENDERER = [
  'app',
  'games',
  'import',
  'export',
  'pack',
  'print',
  'table',
  'files',
  'campaign',
  'player',
  'ui',
  'core',
  'hosts',
];
const TABLE = [
  'player',
  'prep',
  'sessions',
  'log',
  'clues',
  'recap',
  'reader',
  'folders',
  'maps',
  'bestiary',
  'notes',
  'clocks',
  'sheets',
  'cast',
  'scenes',
  'lists',
  'cards',
  'spotlight',
  'dice',
  'rules',
];

const inOrder = (parent, folders) => [
  ...folders
    .slice(1)
    .map((folder, index) =>
      forbid(
        `${parent}/${folder}-imports-only-from-below`,
        { path: `^${parent}/${folder}/`, pathNot: tests },
        { path: `^${parent}/(${folders.slice(0, index + 1).join('|')})/` },
      ),
    ),
  forbid(
    `each-folder-of-${parent}-has-its-place`,
    { path: `^${parent}/(?!(${folders.join('|')})/)[^/]+/`, pathNot: tests },
    {},
  ),
];

/** Imports run one way. See docs/architecture.md. */
module.exports = {
  forbidden: [
    ...inOrder('main', LAYERS),
    ...inOrder('main/table', TABLE),
    ...inOrder('renderer', RENDERER),
    forbid('renderer-meets-main-only-in-shared', { path: '^renderer/' }, { path: '^main/' }),
    forbid('main-meets-renderer-only-in-shared', { path: '^main/' }, { path: '^renderer/' }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(main|renderer)/' }),
    forbid('shared-does-no-io', { path: '^shared/', pathNot: tests }, { dependencyTypes: ['core'] }),
    forbid(
      'games-do-not-use-each-other',
      { path: '^(?:shared|main|renderer)/games/([^/]+)/' },
      { path: '/games/[^/]+/', pathNot: '/games/$1/' },
    ),
    // A game's rules know nothing of the file, the log or the commands that call them.
    forbid(
      'rules-are-pure',
      { path: '^main/games/[^/]+/rules/', pathNot: tests },
      { pathNot: '^(shared/|main/(rules|dice|text|errors)/|main/games/[^/]+/rules/|node_modules/zod/)' },
    ),
    forbid(
      'table-names-no-game',
      { path: '^(shared|main|renderer)/table/', pathNot: tests },
      { path: '/games/' },
    ),
    forbid(
      'only-campaign-knows-sql',
      { pathNot: `^main/campaign/|${tests}` },
      { path: 'node_modules/(@types/)?better-sqlite3/' },
    ),
    forbid(
      'only-the-shell-knows-electron',
      { pathNot: '^main/hosts/electron/' },
      { path: 'node_modules/electron/' },
    ),
    // Each part of the importer uses only those before it.
    ...importOrder.map((part, at) =>
      forbid(
        'the-importer-runs-one-way',
        { path: `^main/import/${part}`, pathNot: tests },
        { path: '^main/import/', pathNot: `^main/import/(${importOrder.slice(0, at + 1).join('|')})` },
      ),
    ),
    forbid('commit-reads-no-format', { path: '^main/import/commit/' }, { path: '^main/import/readers/' }),
    forbid('test-helpers-do-not-ship', { pathNot: tests }, { path: helpers }),
    forbid(
      'the-command-line-runs-without-electron',
      { path: '^main/hosts/cli/index\\.ts$' },
      { path: 'node_modules/electron/', reachable: true },
    ),
    forbid(
      'the-players-page-holds-nothing-of-the-console',
      { path: '^renderer/player-main\\.ts$' },
      { path: '^renderer/(core|hosts)/', reachable: true },
    ),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
