import type { RuleTopic } from '../../../table/topics';

interface SteadingTags extends RuleTopic {
  id: string;
  tags: string[];
}

export const STEADING_TAGS: SteadingTags[] = [
  {
    id: 'size',
    title: 'Steading Tags: size',
    text: 'A Steading is any settled community, and its main Tag is its size. A [hamlet] is a handful of homes that share and barter. A [village] is close-knit, with little to offer. In a [town], faces are familiar and there is simple trade. A [city] has factions and steady commerce. A [capital] or [metropolis] sprawls over many busy districts.',
    tags: ['hamlet', 'village', 'town', 'city', 'capital', 'metropolis'],
  },
  {
    id: 'prosperity',
    title: 'Steading Tags: prosperity',
    text: 'A settlement can be [scanty], [poor], [moderate] or [wealthy].',
    tags: ['scanty', 'poor', 'moderate', 'wealthy'],
  },
  {
    id: 'population',
    title: 'Steading Tags: population',
    text: 'A settlement’s numbers can be [collapsing], [shrinking], [growing] or [booming].',
    tags: ['collapsing', 'shrinking', 'growing', 'booming'],
  },
  {
    id: 'military',
    title: 'Steading Tags: military',
    text: 'A settlement can be defended by [militia], [soldiers], a [watch] or an [army].',
    tags: ['militia', 'soldiers', 'watch', 'army'],
  },
  {
    id: 'other',
    title: 'Steading Tags: anything else',
    text: 'Tag whatever else sets a settlement apart, such as its people, its past, or how well the law is kept.',
    tags: [],
  },
];
