/** The IPC channels, which the preload and the main process must name alike. */
export const CHANNELS = {
  call: 'followspot:call',
  change: 'followspot:change',
  menu: 'followspot:menu',
  pickCampaign: 'followspot:pick-campaign',
  pickFolder: 'followspot:pick-folder',
  save: 'followspot:save',
  print: 'followspot:print',
  playerScreen: 'followspot:player-screen',
  nextView: 'followspot:next-view',
} as const;
