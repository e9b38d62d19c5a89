import { Refusal } from '../errors/refusal';

/** A window that is closed halfway leaves its work behind, so only the latest few are kept. */
const MOST_KEPT = 4;

/** Keeps unfinished work under an id, so that a later command can continue it. */
export class PendingWork<Work> {
  private readonly byId = new Map<string, Work>();

  constructor(
    /** What the GM is told when the work is no longer there. */
    private readonly gone: string,
    private readonly release: (work: Work) => void = () => undefined,
  ) {}

  find(id: string): Work | undefined {
    return this.byId.get(id);
  }

  get(id: string): Work {
    const work = this.find(id);
    if (work === undefined) throw new Refusal('not-found', this.gone);
    return work;
  }

  findOrAdd(id: string, make: () => Work): Work {
    const work = this.find(id) ?? make();
    this.byId.set(id, work);
    for (const old of [...this.byId.keys()].slice(0, -MOST_KEPT)) this.drop(old);
    return work;
  }

  /** Hands the work over for good, without releasing it. */
  take(id: string): Work {
    const work = this.get(id);
    this.byId.delete(id);
    return work;
  }

  drop(id: string): void {
    const work = this.find(id);
    this.byId.delete(id);
    if (work !== undefined) this.release(work);
  }
}
