// Setting up an event in a folder that has none.

import { basename, resolve } from 'node:path';
import * as z from 'zod';
import { diceNamed } from '../../core/dice/dice.ts';
import { otherLanguageWarning } from '../../core/dice/fit-dice.ts';
import { DICE_NAMES } from '../../core/dice/sets.ts';
import { BUILT_IN } from '../../core/dictionary/built-in.ts';
import { rudeWordsOf } from '../../core/dictionary/rude.ts';
import { newSeed } from '../../core/random.ts';
import { loadDictionary, sourceOf, unionOf } from '../../disk/dictionary.ts';
import { hasContent, readBytes } from '../../disk/io.ts';
import type { InputFile } from '../../files/grids/grid.ts';
import { readGrids } from '../../files/grids/read.ts';
import { MAX_LIST_BYTES } from '../../files/word-list/read.ts';
import { rulesFor } from '../../http/dictionaries.ts';
import { scoringSettings, settings } from '../../http/inputs.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, Problem } from '../../http/problem.ts';
import { fieldsIn, validated } from '../../http/validate.ts';
import { createEvent } from '../../tournament/disk/create.ts';
import { pathsIn } from '../../tournament/disk/folder.ts';
import { BOARD_SOURCES, filesOfNewEvent, type NewEvent } from '../../tournament/disk/new-event.ts';
import { draw } from '../../tournament/draw.ts';
import { entrantsReader } from '../../tournament/entrants/read.ts';
import { MAX_MIN_WORDS } from '../../tournament/folder/settings.ts';
import { FORMATS, PAIRINGS } from '../../tournament/formats/index.ts';
import type { DrawView } from '../protocol.ts';
import { count, type DeskRequest, type DeskRoute, type Form, name, ORGANISER, tableSize } from './route.ts';
import { rosterView, seatView } from './typing-views.ts';

/**
 * The settings in the setup form. The form also has either `teams` or `players`, as pasted text or as a file. Its
 * `dictionary` may be a file too, in place of a built-in name.
 */
const fields = z.strictObject({
  ...settings,
  ...scoringSettings,
  name: name.optional(),
  pairing: z.enum(PAIRINGS).optional(),
  tableSize: tableSize.optional(),
  rounds: count.optional(),
  legs: count.optional(),
  seed: name.optional(),
  boards: z.enum(BOARD_SOURCES).optional(),
  family: z.boolean().optional(),
  minWords: z.int().min(0).max(MAX_MIN_WORDS).optional(),
  dice: z.enum(DICE_NAMES).optional(),
  dictionary: z.enum(BUILT_IN).optional(),
});

interface Plan {
  event: NewEvent;
  view: DrawView;
  /** The list of teams or players as it was sent. */
  entrantsFile: InputFile;
}

async function toFile(value: string | File, pastedName: string): Promise<InputFile> {
  if (typeof value === 'string') return { name: pastedName, bytes: new TextEncoder().encode(value) };
  return { name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) };
}

const holdsEntrants = ([field]: [string, unknown]): boolean => field === 'teams' || field === 'players';

interface SetupForm {
  chosen: z.output<typeof fields>;
  /** Which of the two fields holds the entrants, and the text or file in it. */
  field: string;
  entrants: string | File;
  /** The organiser's own word list, if one was sent. */
  wordList?: string | File;
}

function readSetupForm(form: Form): SetupForm {
  const parts = form.filter(([, value]) => (typeof value === 'string' ? value !== '' : value.size > 0));
  const texts = parts.filter((part): part is [string, string] => !holdsEntrants(part) && typeof part[1] === 'string');
  const chosen = validated(fields, fieldsIn(texts, fields));
  const [[field, entrants] = [], another] = parts.filter(holdsEntrants);
  const [, wordList] = parts.find(([field, value]) => field === 'dictionary' && typeof value !== 'string') ?? [];
  if (!field || !entrants)
    throw new Problem('bad-field', 'There are no teams or players yet. Paste them, or drop their file.', 'teams');
  if (another)
    throw new Problem('bad-field', 'An event has one list, of teams or of players. Send only one.', another[0]);
  return { chosen, field, entrants, wordList };
}

/** Reads the entrants and makes the draw, without writing anything. */
async function planEvent({ desk, sent }: DeskRequest<Form>): Promise<Plan> {
  const { chosen, field, entrants, wordList } = readSetupForm(sent);
  const notes: string[] = [];
  const note = (message: string): void => void notes.push(message);
  const individuals = field === 'players';
  const entrantsFile = await toFile(entrants, `The ${field}`);
  const grids = await readGrids(entrantsFile, { unpackedLimit: LIMITS.unpackedBytes });
  const roster = inField(field, () =>
    entrantsReader(individuals ? 'players' : 'teams')(entrantsFile.name, grids, note),
  );
  const {
    pairing = individuals ? 'mixer' : 'seats',
    legs = 3,
    seed = newSeed(),
    boards = 'dice',
    dictionary: builtIn = 'english',
  } = chosen;
  const { schedule, rounds, neededRounds } = inField(field, () =>
    draw(roster, { pairing, seed, legs, rounds: chosen.rounds, tableSize: chosen.tableSize }),
  );
  const ownWordList = wordList && (await toFile(wordList, 'The word list'));
  const dictionary = ownWordList
    ? inField('dictionary', () => unionOf([sourceOf(ownWordList.name, ownWordList.bytes)], note))
    : loadDictionary(builtIn);

  const event = {
    name: chosen.name ?? basename(resolve(desk.folder)),
    roster,
    schedule,
    pairing,
    seed,
    tableSize: chosen.tableSize,
    rounds: chosen.rounds,
    rules: rulesFor(chosen),
    dice: diceNamed(chosen.dice ?? 'classic'),
    boards,
    family: chosen.family ?? rudeWordsOf(dictionary.language).size > 0,
    minWords: chosen.minWords,
    dictionary,
    dictionaryNames: [ownWordList ? ownWordList.name : builtIn],
    copiesDictionary: Boolean(ownWordList),
  };
  const diceWarning = boards !== 'dice' && otherLanguageWarning(event.dice, dictionary.alphabet);
  if (diceWarning) note(diceWarning);
  if (boards !== 'dice' && !event.family && chosen.family === undefined) {
    note("Joggle has no list of rude words in this dictionary's language, so a rolled board may hold some.");
  }
  const seats = schedule.map(seatView);
  const view = {
    seed,
    rounds,
    drawsInTurn: !FORMATS[pairing].drawsAhead,
    neededRounds,
    roster: rosterView(roster),
    seats,
    notes,
  };
  return { event, view, entrantsFile };
}

async function makeEvent(request: DeskRequest<Form>): Promise<DrawView> {
  const { desk } = request;
  const { folder } = desk;
  const { event, view, entrantsFile } = await planEvent(request);
  await desk.refresh();
  if (desk.event) throw new Problem('conflict', 'This folder already has an event, and an event is never overwritten.');
  // The organiser may have dropped the teams.csv or players.csv that is already in the folder. It then stays as it is.
  const listPath = pathsIn(folder)[event.roster[0]!.team === null ? 'players' : 'teams'];
  const isInPlace = hasContent(listPath) && readBytes(listPath, Infinity).equals(entrantsFile.bytes);
  createEvent(folder, filesOfNewEvent(folder, event), isInPlace ? listPath : undefined);
  await desk.refresh();
  return view;
}

export const SETUP_ROUTES: DeskRoute[] = [
  {
    method: 'post',
    path: '/draw',
    roles: ORGANISER,
    formBytes: MAX_LIST_BYTES,
    answer: async (request: DeskRequest<Form>) => (await planEvent(request)).view,
  },
  { method: 'post', path: '/event', roles: ORGANISER, formBytes: MAX_LIST_BYTES, answer: makeEvent },
];
