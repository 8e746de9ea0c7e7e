import { t } from '@freehold/i18n';
import { RoomError, type ReportRequest } from '@freehold/protocol';
import { checked, REPORT_REQUEST } from '@freehold/protocol/schemas';
import { roomLabel } from '../log.ts';
import { profileNamed } from '../profiles/profiles.ts';
import { keyOf, newRoomId } from '../room/secrets.ts';
import { isInsider } from '../room/state.ts';
import type { Tables } from '../store/tables.ts';
import type { Call, Services } from './call.ts';
import { jsonBodyOf } from './json-body.ts';
import { jsonReply, type ApiReply } from './reply.ts';
import { freshRoom } from './room-routes.ts';

type Subject = Pick<Tables['freehold_reports'], 'room' | 'profile' | 'name' | 'text'>;

/** Keeps a name or a line for the operator. The words are the server's own copy, so nobody can be misquoted. */
export async function postReport(call: Call, services: Services): Promise<ApiReply> {
  const { guards, limits, time, log, stored } = services;
  const report = checked(REPORT_REQUEST, await jsonBodyOf(call.request, limits.bodyBytes));
  call.spend(guards.report, call.address);
  const subject = await subjectOf(report, call, services);
  const [id, at] = [newRoomId(keyOf(JSON.stringify(subject))).slice(0, 10), time.now()];
  await stored((database) =>
    database
      .insertInto('freehold_reports')
      .values({ id, at, times: 1, ...subject })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({ at, times: row('freehold_reports.times', '+', 1) })),
      )
      .execute(),
  );
  log('warn', 'reported', { report: id, room: roomLabel(subject.room ?? '') || undefined });
  return jsonReply({}, 201);
}

async function subjectOf(
  report: ReportRequest,
  { key }: Call,
  { rooms, stored }: Services,
): Promise<Subject> {
  if ('profile' in report) {
    const { id, name } = await stored((database) => profileNamed(database, report.profile));
    return { room: null, profile: id, name, text: null };
  }
  const { state } = await freshRoom(rooms, report.room);
  const said =
    'line' in report && isInsider(state, key) ? state.chat.find(({ line }) => line === report.line) : null;
  const name = 'name' in report ? report.name : said?.name;
  const occupant = state.seats.find((one) => one?.name === name && one?.bot === null);
  if (!name || !(said ?? occupant))
    throw new RoomError('not-found', t`There is no such line or name in this room.`);
  return { room: state.id, profile: occupant?.profile ?? null, name, text: said?.text ?? null };
}
