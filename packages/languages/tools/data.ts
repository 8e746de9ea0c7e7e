// The English that records and files hold, and that is translated by matching it.
import { readdirSync, readFileSync } from 'node:fs';
import { BOARDS, type Board, type CardEffect } from '@freehold/engine';
import { defaultNameOf, defaultWordsOf } from '@freehold/formats';
import { messageOf } from '@freehold/i18n/message';
import { parse as parseYaml } from 'yaml';
import type { Entry } from './catalogue.ts';
import { ROOT } from './files.ts';

const LESSONS = 'examples/lessons';
const DEFAULTS = 'packages/formats/src/board/defaults.ts';

/** The boards that are written in English, and whether their deeds are invented ones rather than real places. */
const ENGLISH_BOARDS = { 'atlantic-city': false, london: false, playground: true, millions: true };

/** A card for each wording that a board file's cards can be given. A multiplier stands as the first numbered hole. */
const UNWORDED = [
  ...['advance', 'move-back-to', 'pay-or-draw', 'go-to-jail', 'get-out-of-jail', 'repairs'].map((effect) => ({
    effect,
  })),
  ...['collect', 'pay', 'pay-each-player', 'collect-from-each-player'].map((effect) => ({ effect })),
  ...['move-back', 'move-forward'].flatMap((effect) => [1, 2].map((spaces) => ({ effect, spaces }))),
  ...['railroad', 'utility'].flatMap((kind) =>
    [{}, { rentMultiplier: '{0}' }, { diceMultiplier: '{0}' }].map((surcharge) => ({
      effect: 'advance-nearest',
      kind,
      ...surcharge,
    })),
  ),
] as CardEffect[];

/** The names and the cards of the built-in boards, and those that a board file can leave out. */
export function boardEntries(): Entry[] {
  const builtIn = Object.entries(ENGLISH_BOARDS).flatMap(([name, isInvented]) => {
    const { squares, groups, decks }: Board = BOARDS[name as keyof typeof ENGLISH_BOARDS];
    const file = `packages/engine/src/board/${name}.ts`;
    const described = squares.filter(
      ({ kind, name }) =>
        isInvented || (kind !== 'street' && (kind !== 'railroad' || /Railroad$/.test(name))),
    );
    return [
      ...described.map(({ name, kind }) => nameEntry(name, `A square of the kind ${kind}.`, file)),
      ...groups.map(({ name }) => nameEntry(name, 'A group of deeds.', file)),
      ...[...decks.chance, ...decks.chest].map((card) => cardEntry(card, card.text, file)),
    ];
  });
  return [
    ...builtIn,
    ...(['tax', 'bonus', 'blank'] as const).map((kind) =>
      nameEntry(defaultNameOf(kind), 'A square.', DEFAULTS),
    ),
    ...UNWORDED.map((card) => cardEntry(card, defaultWordsOf(card).text, DEFAULTS)),
  ];
}

function nameEntry(name: string, note: string, file: string): Entry {
  return { english: name, sense: 'board words', files: [file], notes: [note] };
}

function cardEntry({ effect }: CardEffect, text: string, file: string): Entry {
  const isOfJail = effect === 'go-to-jail' || effect === 'get-out-of-jail';
  const spare = isOfJail ? ['jail'] : effect === 'advance-nearest' ? ['next'] : [];
  const notes = ['A card.', ...spare.map((hole) => `{${hole}} gives this board's words for it.`)];
  return { english: text, sense: 'board words', files: [file], notes, spare };
}

/** The words of the built-in lessons. */
export function lessonEntries(): Entry[] {
  return readdirSync(ROOT + LESSONS)
    .sort()
    .flatMap((name) => {
      const file = `${LESSONS}/${name}`;
      const { title, intro, task, hint, advice, evidence } = parseYaml(
        readFileSync(ROOT + file, 'utf8'),
      ).lesson;
      const labels = evidence.map(({ label }: { label: string }) => label);
      return [title, intro, task, hint, advice, ...labels].map((text) => ({
        english: messageOf([text], []).id,
        sense: 'lesson words',
        files: [file],
        notes: [],
      }));
    });
}
