import { Migrator, sql, type Kysely } from 'kysely';
import { migrationsFor, type Dialect } from './schema.ts';
import type { Role } from './store.ts';

const NEWER = 'it was written by a newer Freehold; upgrade this one';

/** Makes a database ready for a role. A backup takes any version, since it is wanted before an upgrade. */
export async function prepare<Tables>(db: Kysely<Tables>, dialect: Dialect, role: Role): Promise<void> {
  if (role === 'server') return migrate(db, dialect);
  const schema = dialect === 'postgres' ? await schemaOf(db) : undefined;
  const tables = await db.introspection.getTables();
  if (!tables.some((table) => table.schema === schema && table.name === 'freehold_migrations'))
    throw new Error('no Freehold server has used it');
  if (role === 'backup') return;
  const { rows } = await sql<{ name: string }>`select name from freehold_migrations`.execute(db);
  const known = Object.keys(migrationsFor(dialect));
  if (rows.some(({ name }) => !known.includes(name))) throw new Error(NEWER);
  if (rows.length < known.length)
    throw new Error("it is an older Freehold's; stop that server and start this one, which upgrades it");
}

/** Brings a database up to date. Several processes may do so at once. */
async function migrate<Tables>(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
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
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) throw new Error(NEWER);
  if (error) throw error;
}

/** Where the search path finds the store, or else would make it. Unless told, Kysely looks in every schema. */
export async function schemaOf<Tables>(db: Kysely<Tables>): Promise<string> {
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
