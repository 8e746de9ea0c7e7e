import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** The databases that can hold the store. */
export type Dialect = 'sqlite' | 'postgres';

/** Every change to the schema, in order. One that has been released is never edited. */
function migrationsFor(dialect: Dialect): Record<string, Migration> {
  return {
    '0001-events': {
      async up(database) {
        await database.schema
          .createTable('events')
          // SQLite migrates outside a transaction, so a crash may have left this half done.
          .ifNotExists()
          .addColumn('game', 'text', (column) => column.notNull())
          .addColumn('sequence', 'integer', (column) => column.notNull())
          .addColumn('step', 'integer')
          .addColumn('at', 'bigint', (column) => column.notNull())
          .addColumn('body', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('events_place', ['game', 'sequence'])
          .addUniqueConstraint('events_step', ['game', 'step'])
          .execute();
        if (dialect === 'postgres') await announceRows(database);
      },
    },
  };
}

async function announceRows(database: Kysely<unknown>): Promise<void> {
  await sql`
    create function freehold_announce() returns trigger language plpgsql as $$
    begin
      perform pg_notify('freehold_appended', new.game || ' ' || new.sequence);
      return null;
    end $$`.execute(database);
  await sql`
    create trigger freehold_announce after insert on events
    for each row execute function freehold_announce()`.execute(database);
}

/** Brings a database up to date. Several processes may do so at once. */
export async function migrate<Tables>(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const schema = dialect === 'postgres' ? await schemaOf(db) : undefined;
  await checkEventsAreOurs(db, schema);
  const migrator = new Migrator({
    db,
    migrationTableSchema: schema,
    provider: { getMigrations: async () => migrationsFor(dialect) },
    migrationTableName: 'freehold_migrations',
    migrationLockTableName: 'freehold_migrations_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('it was written by a newer Freehold; upgrade this one');
  }
  if (error) throw error;
}

/** Where the search path finds the store, or else would make it. Unless told, Kysely looks in every schema. */
async function schemaOf<Tables>(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where pg_class.oid = to_regclass('freehold_migrations')),
      current_schema()) as name`.execute(db);
  if (rows[0].name === null) throw new Error('no schema in its search path exists');
  return rows[0].name;
}

async function checkEventsAreOurs<Tables>(db: Kysely<Tables>, schema: string | undefined): Promise<void> {
  const tables = (await db.introspection.getTables()).filter((table) => table.schema === schema);
  const columns = tables.find(({ name }) => name === 'events')?.columns.map(({ name }) => name);
  const isMigrated = tables.some(({ name }) => name === 'freehold_migrations');
  if (!columns || (isMigrated && ['game', 'sequence', 'body'].every((name) => columns.includes(name))))
    return;
  throw new Error("its table 'events' is another program's; give Freehold a database or a schema of its own");
}
