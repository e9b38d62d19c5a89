import { User, UserStar, Users } from '@lucide/vue';

export const ROLES = {
  pc: { one: 'Character', many: 'Characters', icon: UserStar },
  npc: { one: 'NPC', many: 'NPCs', icon: User },
  group: { one: 'Group', many: 'Groups', icon: Users },
} as const;

export const ROLE_OPTIONS = (['pc', 'npc', 'group'] as const).map((kind) => [kind, ROLES[kind].one] as const);
