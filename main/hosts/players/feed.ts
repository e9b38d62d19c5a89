import { hash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { PhoneView, PlayerView } from '#shared/table/player';
import type { Dispatcher } from '../../core/dispatcher';
import type { Seat } from '../../table/player/audience';

/** The GM's own window is answered first, and a burst of changes is looked at once. */
const SETTLE = 40;
/** A page that hears nothing for much longer than this takes its link for lost. */
const LONGEST_WAIT = 25_000;
/** A page that has been answered asks again at once, and is still watching meanwhile. */
const GRACE = 1500;

const NOBODY: Seat = { screen: false, character: '' };

interface Made {
  view: PlayerView | PhoneView | null;
  tag: string;
  /** A `Sent`, as JSON. */
  text: string;
}

/**
 * Answers players' pages in every host. A page names the view that it has, and is kept waiting until
 * its own view differs, so not even the time of a hidden action gets out.
 */
export class Feed {
  /** By seat, until the next change. However many ask, a view is built once. */
  private readonly made = new Map<string, Promise<Made>>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private settling?: NodeJS.Timeout;

  /** A screen that is `afar` is some player's device, and not the window that the GM opens and closes. */
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly afar = false,
  ) {
    dispatcher.subscribe(() => {
      this.made.clear();
      this.settling ??= setTimeout(() => {
        this.settling = undefined;
        this.changes.emit('change');
      }, SETTLE).unref();
    });
  }

  /** A failure's message may name the GM's files, so the players get only null. */
  private async ask<Value>(name: string, input?: unknown): Promise<Value | null> {
    const { reply } = await this.dispatcher.dispatch({ name, input }, 'player');
    return reply.ok ? (reply.value as Value) : null;
  }

  private async viewFor(seat: Seat): Promise<Made['view']> {
    if (seat.screen) return this.ask('player.view');
    if (!seat.character) return this.ask('player.phone');
    // All phones share the rest.
    const { view } = await this.current(NOBODY);
    return view && { ...view, you: await this.ask('player.own', { character: seat.character }) };
  }

  private async make(seat: Seat): Promise<Made> {
    const view = await this.viewFor(seat);
    const json = JSON.stringify(view);
    const tag = hash('sha256', json, 'base64url').slice(0, 20);
    return { view, tag, text: `{"tag":"${tag}","view":${json}}` };
  }

  private current(seat: Seat): Promise<Made> {
    const key = JSON.stringify(seat);
    const made = this.made.get(key) ?? this.make(seat);
    this.made.set(key, made);
    return made;
  }

  /** A handle that is nobody's gets the view of a phone with no character, and costs no view of its own. */
  private async known(seat: Seat): Promise<Seat> {
    if (seat.screen) return seat;
    const view = (await this.current(NOBODY)).view as PhoneView | null;
    return view?.characters.some(({ handle }) => handle === seat.character) ? seat : NOBODY;
  }

  /** The view, once its tag is not `seen`, or as it is after the longest wait. Null if `gone` came first. */
  async next(seat: Seat, seen: string, gone: AbortSignal): Promise<string | null> {
    const leave = this.dispatcher.audience.attend(this.afar && seat.screen ? NOBODY : await this.known(seat));
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), LONGEST_WAIT).unref();
    const signal = AbortSignal.any([gone, patience.signal]);
    try {
      for (;;) {
        const { tag, text } = await this.current(await this.known(seat));
        if (gone.aborted) return null;
        if (tag !== seen || signal.aborted) return text;
        await once(this.changes, 'change', { signal }).catch(() => undefined);
      }
    } finally {
      clearTimeout(timer);
      setTimeout(leave, gone.aborted ? GRACE / 5 : GRACE).unref();
    }
  }
}
