import { around } from '../../text/secrets';
import { capital } from '../../words';

// The game's vocabulary, apart from the schemas so that the window can use it without loading Zod.

export const STATS = ['daring', 'intense', 'knowing', 'vigilant'] as const;
export type Stat = (typeof STATS)[number];
export const STARTING_STATS = [2, 1, 0, -1] as const;

export const CLASS_BLURBS = {
  captain: 'Commands a crew, and has a base to call home.',
  knight: 'Lives by an oath, and speaks with its authority.',
  maker: 'Studies how things work, and builds new ones.',
  occultist: 'Works wild magic from secret lore.',
  priest: 'Serves a deity through rites and omens.',
  scoundrel: 'Knows the underworld, and goes unseen.',
  troubadour: 'Moves hearts with a craft that is half magic.',
  veteran: 'Has survived many wars, and kept one weapon.',
  wayfarer: 'Tracks and travels, with an animal alongside.',
  wildcaller: 'Speaks with spirits, and wears the shapes of beasts.',
};
export type ClassId = keyof typeof CLASS_BLURBS;
export const CLASSES = Object.keys(CLASS_BLURBS) as ClassId[];

export const TIERS = ['major', 'minor', 'snag'] as const;
export type Tier = (typeof TIERS)[number];
export const TIER_NAMES = { major: 'Major Boon', minor: 'Minor Boon', snag: 'Snag' } as const;
export const TIER_TONES = { major: 'good', minor: 'mixed', snag: 'bad' } as const;

export const EDGES = ['advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

/** What a move adds to its dice: a Stat, whichever Stat fits, or nothing. `none` has no roll. */
export const ROLLS = [...STATS, 'choose', 'plain', 'none'] as const;

/** A move or a choice may be allowed only once in one of these. */
export const LIMITS = { scene: 'Once a scene', session: 'Once a session' };
export type Limit = keyof typeof LIMITS;

/** The source that is given for an Advantage that XP bought. */
export const BOUGHT = 'Bought with XP';

export const LEVELS = ['none', 'temp', 'serious', 'deadly'] as const;
export type Level = (typeof LEVELS)[number];
export const levelName = (level: Level) => (level === 'none' ? 'No harm' : capital(level));
export const HARM_LEVELS = ['temp', 'serious', 'deadly'] as const;
export type HarmLevel = (typeof HARM_LEVELS)[number];

export const SIZES = ['individual', 'small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const GROUP_SIZES = ['small', 'medium', 'large'] as const;

export const BOXES = ['T1', 'T2', 'T3', 'T4', 'T5', 'S1', 'S2', 'S3', 'S4', 'D1', 'D2', 'D3'] as const;
export type Box = (typeof BOXES)[number];

const BOX_NAMES: Record<Box, [individual: string, group: string]> = {
  T1: ['A mess', 'Champions rally'],
  T2: ['Drops something', 'Ranks close'],
  T3: ['Footing lost', 'An opening shows'],
  T4: ['Held', 'Many hurt'],
  T5: ['Out cold', 'Will to fight fades'],
  S1: ['Gash', 'The tide turns'],
  S2: ['Hampered by pain', 'A lull'],
  S3: ['Limb useless', 'Heavy casualties'],
  S4: ['Eye or ear ruined', 'Retreat or new plan'],
  D1: ['Dies in days', 'Leaders desert'],
  D2: ['Dies in hours', 'Violent rout'],
  D3: ['Dies in seconds', 'Listless rout'],
};

export const boxName = (box: Box, { kind }: { kind: string }) => BOX_NAMES[box][kind === 'group' ? 1 : 0];
export const levelOfBox = (box: Box): HarmLevel =>
  box.startsWith('T') ? 'temp' : box.startsWith('S') ? 'serious' : 'deadly';
export const boxesAt = (level: HarmLevel) => BOXES.filter((box) => levelOfBox(box) === level);

/** What a Healing Unit can go to. An Occultist's taint is cleansed like a box. */
export const AILMENTS = ['S1', 'S2', 'S3', 'S4', 'D1', 'D2', 'D3', 'taint'] as const;
export type Ailment = (typeof AILMENTS)[number];
export const TAINTS = ['clean', 'tainted', 'foul', 'vile'] as const;

export const AMOUNTS = ['out', 'few', 'enough', 'plenty'] as const;
export type Amount = (typeof AMOUNTS)[number];
export const AMOUNT_NAMES = { out: 'Run Out', few: 'Few', enough: 'Enough', plenty: 'Plenty' } as const;

export const RANGES = ['hand', 'close', 'reach', 'near', 'far'] as const;
export const GEAR_TAGS = 'loud silent fast slow sharp blunt heavy light poisoned messy forceful reload'.split(
  ' ',
);

const award = (name: string, marks: number) => ({ name, marks });
/** The Growth marks that End of Session gives for what became of an Issue and a Doubt. */
export const AWARDS = {
  issue: {
    none: award('untouched', 0),
    acted: award('acted on', 1),
    abandoned: award('abandoned', 1),
    resolved: award('resolved', 3),
  },
  doubt: {
    none: award('untouched', 0),
    followed: award('followed', 1),
    defied: award('defied', 1),
    both: award('followed and defied', 2),
    abandoned: award('abandoned', 1),
    mastered: award('mastered', 3),
  },
};

export const OPTION_KINDS = ['stat', 'classMove', 'anyMove', 'hardiness', 'closure'] as const;
export const CLOSURES = ['change', 'destiny', 'legend', 'torch'] as const;
export type Closure = (typeof CLOSURES)[number];
export const CLOSURE_NAMES = {
  change: 'Change the World',
  destiny: 'Seize Your Destiny',
  legend: 'Enter the Legend',
  torch: 'Pass On The Torch',
} as const;
export const IMPAIRMENTS = [
  'disgraceful appearance',
  'impeded mobility',
  'unsteady hands',
  'impaired senses',
  'weakened health',
] as const;

export const MODES = ['together', 'apart', 'hectic'] as const;
export const PHASES = ['declare', 'resolve', 'assess'] as const;

export const REACTION_NAMES = {
  issue: 'Hit the Issue, feed the Doubt',
  signs: 'Signs of trouble',
  downside: 'A downside',
  opportunity: 'An opportunity',
  truth: 'An unwelcome truth',
  stuff: 'Take their stuff',
  people: 'Take their people',
  turn: 'Turn their move back',
  harm: 'Inflict harm',
  disadvantage: 'Impose Disadvantage',
  agent: 'Agent Reaction',
};
export type Reaction = keyof typeof REACTION_NAMES;
export const REACTIONS = Object.keys(REACTION_NAMES) as Reaction[];

export const bracketed = (tags: readonly string[]) => tags.map((tag) => around('[', tag, ']')).join(' ');
