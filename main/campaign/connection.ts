import Database from 'better-sqlite3';
import { IF_SOUND } from './copies';
import { FORMAT_VERSION, migrate } from './migrations';

/** Is handed a file in an older format, before anything is written to it. */
export type BeforeMigration = (old: Connection) => void;

/** One handle on a campaign file. */
export class Connection {
  private readonly db: Database.Database;
  private readonly transaction: Database.Transaction<(work: () => unknown) => unknown>;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(file: string, beforeMigration?: BeforeMigration) {
    this.db = new Database(file, { fileMustExist: true });
    this.transaction = this.db.transaction((work) => work());
    try {
      // Not WAL: GMs copy the file while it is open, and the copy must hold every action.
      this.db.pragma('journal_mode = DELETE');
      this.db.pragma('synchronous = EXTRA');
      if ((this.db.pragma('user_version', { simple: true }) as number) < FORMAT_VERSION) {
        beforeMigration?.(this);
        migrate(this.db);
      }
    } catch (error) {
      this.db.close();
      throw error;
    }
  }

  private statement(sql: string): Database.Statement {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)));
    return statement;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  /** The first column of each row. */
  column(sql: string, ...values: unknown[]): string[] {
    return this.statement(sql)
      .pluck()
      .all(...values) as string[];
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the caller knows the row's shape
  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined;
  }

  /** Gives the rowid of what was inserted. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.statement(sql).run(...values).lastInsertRowid);
  }

  reading<T>(work: () => T): T {
    return this.transaction.deferred(work) as T;
  }

  writing<T>(work: () => T): T {
    return this.transaction.immediate(work) as T;
  }

  /** What SQLite finds wrong with the file's own structure. */
  faults(): string[] {
    return this.all<{ integrity_check: string }>('PRAGMA integrity_check')
      .map((row) => row.integrity_check)
      .filter((message) => message !== 'ok');
  }

  /** Changes when another connection commits. */
  othersVersion(): number | undefined {
    return this.get<{ data_version: number }>('PRAGMA data_version')?.data_version;
  }

  isSound(): boolean {
    return this.get(IF_SOUND) !== undefined;
  }

  /** The file must be empty, or not there. */
  copyTo(file: string): void {
    this.run('VACUUM INTO ?', file);
  }

  close(): void {
    this.db.close();
  }
}
