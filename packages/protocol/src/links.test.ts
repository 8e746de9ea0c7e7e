import { expect, test } from 'vitest';
import { formatRoomLink, parseRoomLink } from './links.ts';

const link = { origin: 'http://study.example:1904', room: 'abc123' };

test.each([
  'http://study.example:1904/room/abc123',
  'study.example:1904/room/ABC123/',
  'http://study.example:1904/room/abc\n123',
  ' <http://study.example:1904/room/abc123>. ',
  '“http://study.example:1904/room/abc123?from=chat”',
])('%s is read as people paste it', (text) => {
  expect(parseRoomLink(text)).toEqual(link);
});

test('a seat link keeps its token out of the part that is sent', () => {
  const text = formatRoomLink({ ...link, token: 'secret' });
  expect(new URL(text).hash).toBe('#seat=secret');
  expect(parseRoomLink(text)).toEqual({ ...link, token: 'secret' });
});

test.each(['', 'abc123', 'http://study.example/', 'file:///room/abc123'])(
  '"%s" is no link to a room',
  (text) => {
    expect(parseRoomLink(text)).toBeNull();
  },
);
