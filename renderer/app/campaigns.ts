import type { Input } from '#shared/contract';
import { act } from './client';
import { host } from './host';
import { useMirror } from './mirror';
import { useView } from './view';

/** Closes the dialog that asked, if a campaign was opened. */
function arrived(opened: unknown): void {
  if (opened === undefined) return;
  useView().dialog = null;
  useMirror().refresh(['all']);
}

export async function createCampaign(input: Input<'campaign.create'>): Promise<void> {
  arrived(await act('campaign.create', input));
}

export async function openCampaign(path: string): Promise<void> {
  arrived(await act('campaign.open', { path }));
}

/** The system's dialog where there is one, and otherwise ours. */
export async function chooseCampaign(): Promise<void> {
  if (!host.native) {
    useView().dialog = { name: 'open' };
    return;
  }
  const path = await host.native.pickCampaign();
  if (path) await openCampaign(path);
}
