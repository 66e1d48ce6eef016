// What people do at the desk. Each action sends its requests and, if the desk accepts them, does the same to the model.
// The names and words are made up, and are few, so that they often collide.
import { shuffled } from '../../../src/core/random.ts';
import { formWith } from '../desk-event.ts';
import { type Day, labelsOf, type Reversal } from './day.ts';
import { ORGANISER } from './desk.ts';
import {
  boardOf,
  type Entrant,
  facesOf,
  type Game,
  Model,
  type Ruling,
  type Seat,
  type Sheet,
  sideOf,
} from './event.ts';

const PLAYERS = ['Jon Park', 'Joan Park', 'Ana', 'Anna', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy'];
const TEAMS = ['Red', 'Reds', 'Blue', 'Green', 'Gold', 'Teal'];
const TYPISTS = ['Tam', 'Uma'];
/** The first two differ in one cell, so that the desk may ask whether a board is mistyped. */
const BOARDS = ['TEAR/SOIL/QuIDN/SPEM', 'TEAR/SOIL/QuIDN/SPEM', 'TEAR/SOIL/QuIDN/SPAM', 'RATE/LIOS/NDEP/MAPS'];
const DICTIONARY = ['tear', 'soil', 'squid', 'denial', 'toe', 'rail', 'mend', 'spend', 'rate', 'maps', 'zebra'];
const RULED_ON = ['tear', 'teal', 'denail'];
const WORDS = [...DICTIONARY, ...RULED_ON, 'siol', 'to'];

export const KINDS_OF_EVENT = [
  ['teams', 'seats'],
  ['players', 'mixer'],
  ['teams', 'head-to-head'],
  ['players', 'swiss'],
  ['teams', 'mixer'],
  ['teams', 'swiss'],
];

export async function setUp(day: Day, [field, pairing]: string[]) {
  const boards = day.pick(['dice', 'dice', 'dice', 'rolled', 'same-board']);
  const rules = {
    penalty: day.random(2),
    shared: day.oneIn(5) ? 'keep' : 'cancel',
    check: day.oneIn(boards === 'dice' ? 5 : 2) ? 'challenged' : 'all',
    tieBreak: day.pick(['none', 'longest'] as const)!,
  } as const;
  const model = new Model(DICTIONARY, rules, pairing === 'head-to-head');
  day.model = model;
  const names = shuffled(PLAYERS, day.random);
  if (field === 'players') model.players = names.slice(0, 3 + day.random(3)).map((name) => ({ name }));
  else
    model.teams = shuffled(TEAMS, day.random)
      .slice(0, 2 + day.random(2))
      .map((name) => ({ name }));
  for (const team of model.teams) model.players.push({ name: names.pop()!, team }, { name: names.pop()!, team });
  const rows = model.players.map(({ name, team }, at) => (team ? `${team.name},${name},P${1 + (at % 2)}` : name));
  const fields = {
    [field]: [field === 'teams' ? 'team,player,seat' : 'player', ...rows].join('\n'),
    pairing,
    boards,
    seed: `seed ${day.random(1000)}`,
    legs: day.oneIn(3) ? 2 : 1,
    rounds: pairing === 'head-to-head' && model.teams.length === 2 ? 1 : 2,
    ...((field === 'players' || pairing === 'swiss') && { tableSize: 2 + day.random(2) }),
    ...rules,
  };
  for (const route of ['POST /draw', 'POST /event']) {
    const body = formWith(fields, [['dictionary', 'words.txt', DICTIONARY.join('\n')]]);
    await day.send({ route, body, must: 'accept' });
  }
  await day.takeSeating();
}

const anyone = (day: Day) => day.pick([ORGANISER, ...TYPISTS])!;

/** Play goes roughly in order, so that later rounds can still be drawn again and the heats sometimes end. */
function someSeat(day: Day) {
  const { model } = day;
  const missing = model.seats.filter((seat) => !model.sheetIn(seat));
  const typed = model.seats.filter((seat) => model.sheetIn(seat));
  return (day.oneIn(10) ? undefined : day.pick(day.oneIn(3) ? typed : missing.slice(0, 2))) ?? day.pick(model.seats)!;
}

function someSheet(day: Day, { game, scheduled }: Seat): Sheet {
  const teammates = day.model.roster.filter((player) => sideOf(player) === sideOf(scheduled));
  const faces = game.rolled ? facesOf(game.rolled) : [];
  const alongRows = game.rolled ? [0, 4, 8, 12].map((first) => faces.slice(first, first + 4).join('')) : [];
  const likely = [...alongRows, ...day.model.rulings.flatMap(({ word }) => word ?? [])];
  const words = Array.from({ length: day.random(6) }, () => (day.oneIn(3) && day.pick(likely)) || day.pick(WORDS)!);
  return { player: day.oneIn(4) ? day.pick(teammates)! : scheduled, words };
}

/** Whether this player's sheet is at another table of the same leg. */
const playsElsewhere = ({ model }: Day, seat: Seat, player: Entrant) =>
  model.seats.some(
    (other) =>
      other !== seat &&
      other.game.round === seat.game.round &&
      other.game.leg === seat.game.leg &&
      model.sheetIn(other)?.player === player,
  );

function without(words: string[], unwanted: string[]) {
  const left = [...words];
  for (const word of unwanted) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}

/** Undoing one change to a sheet keeps the changes that were made since. */
function putSheet(day: Day, seat: Seat, after: Sheet | undefined): Reversal {
  const before = seat.typed;
  const sheet = after && { ...after };
  seat.typed = sheet;
  return () => {
    const now = seat.typed;
    const original = before ?? day.model.sheetIn({ ...seat, typed: undefined });
    if (now === sheet || !now || !sheet || !original) return putSheet(day, seat, before);
    const [added, removed] = [without(sheet.words, original.words), without(original.words, sheet.words)];
    const player = original.player === sheet.player ? now.player : original.player;
    return putSheet(day, seat, { player, words: [...without(now.words, added), ...removed] });
  };
}

function putBoard(game: Game, board: string | undefined): Reversal {
  const before = game.board;
  game.board = board;
  return () => putBoard(game, before);
}

function putName(day: Day, entrant: Entrant, name: string): Reversal {
  const before = entrant.name;
  day.formerNames.push(before);
  entrant.name = name;
  return () => putName(day, entrant, before);
}

const record = (day: Day, reversal: Reversal) => day.reversals.set(day.desk.edits, reversal);

function undoInModel(day: Day, number: number) {
  day.model.undos.push([day.desk.edits, number]);
  const reversal = day.reversals.get(number);
  if (reversal) record(day, reversal());
}

async function typeSheet(day: Day, seat = someSeat(day), sheet = someSheet(day, seat)) {
  const by = anyone(day);
  const address = day.addressOf(seat);
  const { revision, mayChange } = (await day.desk.call(by, `GET /sheet?${new URLSearchParams(address)}`)).body;
  const body = { ...address, player: sheet.player.name, words: sheet.words, revision };
  const must = mayChange && !playsElsewhere(day, seat, sheet.player) ? 'accept' : 'refuse';
  if (await day.send({ by, route: 'PUT /sheet', body, must })) record(day, putSheet(day, seat, sheet));
}

function carry(from: Seat, to: Seat, player: Entrant): Reversal {
  const { words, player: before } = from.typed!;
  [from.typed, to.typed] = [undefined, { player, words }];
  return () => carry(to, from, before);
}

const together =
  (reversals: Reversal[]): Reversal =>
  () =>
    together(reversals.map((reversal) => reversal()));

/** A sheet was saved for the wrong seat. It goes to another, or to none, and may take its board along. */
async function moveSheet(day: Day) {
  const from = day.pick(day.model.seats.filter(({ typed }) => typed));
  if (!from) return;
  const [to, withBoard] = [day.oneIn(3) ? undefined : someSeat(day), day.oneIn(2)];
  const { revision, typedBy } = await day.desk.get('/sheet', day.addressOf(from));
  const by = day.oneIn(4) || !TYPISTS.includes(typedBy) ? anyone(day) : typedBy;
  const body = { from: day.addressOf(from), to: to && day.addressOf(to), revision, withBoard };
  const must = to && day.model.sheetIn(to) ? 'refuse' : undefined;
  if (!(await day.send({ by, route: 'POST /move-sheet', body, must }))) return;

  const { player } = from.typed!;
  const isSubstitute = player !== from.scheduled && player.team === to?.scheduled.team;
  const reversals = [to ? carry(from, to, isSubstitute ? player : to.scheduled) : putSheet(day, from, undefined)];
  const { board } = from.game;
  if (withBoard && board && to?.game !== from.game) {
    reversals.push(putBoard(from.game, undefined));
    if (to && !boardOf(to.game)) reversals.push(putBoard(to.game, board));
  }
  record(day, together(reversals));
}

/** A page that was opened before someone else saved the sheet. */
async function typeOverSheet(day: Day) {
  const seat = day.pick(day.model.seats.filter((seat) => day.model.sheetIn(seat)));
  if (!seat) return;
  const body = { ...day.addressOf(seat), words: ['stale'], revision: 0 };
  await day.send({ by: anyone(day), route: 'PUT /sheet', body, must: 'refuse' });
}

async function finishRound(day: Day) {
  const missing = day.model.seats.filter((seat) => !day.model.sheetIn(seat));
  for (const seat of missing.filter(({ game }) => game.round === missing[0].game.round).slice(0, 6)) {
    await typeSheet(day, seat);
    await day.check();
  }
}

async function typeBoard(day: Day) {
  const [by, seat, board] = [anyone(day), someSeat(day), day.pick(BOARDS)];
  const view = (await day.desk.call(by, `GET /sheet?${new URLSearchParams(day.addressOf(seat))}`)).body.board;
  const body = { ...labelsOf(seat.game), board, revision: view.revision };
  if (await day.send({ by, route: 'PUT /board', body, must: view.mayChange ? 'accept' : 'refuse' }))
    record(day, putBoard(seat.game, board));
}

async function startTyping(day: Day) {
  const [by, address] = [anyone(day), day.addressOf(someSeat(day))];
  await day.send({ by, route: 'PUT /typing', body: { ...address, typing: day.oneIn(2) }, must: 'accept' });
  await day.send({ by, route: 'POST /check', body: { ...address, words: WORDS }, must: 'accept' });
}

async function typeAgain(day: Day) {
  const seat = day.pick(day.model.seats.filter((seat) => day.model.sheetIn(seat)));
  if (!seat) return;
  await day.send({ route: 'POST /second-typing', body: day.addressOf(seat), must: 'accept' });
  seat.requests.push(day.desk.edits);
  await day.check();
  const sheet = someSheet(day, seat);
  const body = { ...day.addressOf(seat), player: sheet.player.name, words: sheet.words };
  await day.send({ by: anyone(day), route: 'PUT /second-typing', body, must: 'accept' });
  seat.secondTypings.push({ ...sheet, edit: day.desk.edits });
}

const OPPOSITES = { accept: 'reject', reject: 'accept' };

const someScope = (day: Day, { round, leg, table }: Game) =>
  day.pick([{}, { round }, { leg }, { round }, { leg }, { round, leg, table }]);

function someRuling(day: Day): Omit<Ruling, 'edit'> {
  const { game, scheduled } = someSeat(day);
  const { round, leg, table } = game;
  const who = day.pick([scheduled, sideOf(scheduled)]);
  const ruling = day.pick(['accept', 'accept', 'reject', 'reject', 'challenge', 'adjust', 'adjust', 'forfeit'])!;
  if (ruling === 'adjust')
    return { ruling, who, points: day.pick([-2, 1, 3]), ...day.pick([{}, { round }, { round, leg }]) };
  if (ruling === 'forfeit') return { ruling, who, ...day.pick([{}, { round }, { round, leg }, { round, leg, table }]) };
  const scope = someScope(day, game);
  const earlier = day.pick(day.model.rulings.filter(({ ruling }) => ruling in OPPOSITES));
  if (earlier && day.oneIn(2)) return { ruling: OPPOSITES[earlier.ruling], word: earlier.word, ...scope };
  return { ruling, word: day.pick(RULED_ON), who: day.oneIn(5) ? who : undefined, ...scope };
}

async function rule(day: Day, ruling = someRuling(day)) {
  const { model } = day;
  const { who, ...fields } = ruling;
  const opposites = model.rulings.filter(
    (other) => other.ruling === OPPOSITES[ruling.ruling] && other.word === ruling.word && model.stands(other.edit),
  );
  const body = { ...fields, ...(who && day.nameOf(who)) };
  if (!(await day.decide({ route: 'POST /ruling', body, must: opposites[0] ? undefined : 'accept' }))) return;
  const edit = day.desk.edits;
  // The judge has changed their mind.
  for (const other of opposites) {
    if (['who', 'round', 'leg', 'table'].every((field) => other[field] === ruling[field]))
      model.undos.push([edit, other.edit]);
  }
  model.rulings.push({ ...ruling, edit });
}

/** Two rulings meet in one game, and someone then writes their word there. */
async function ruleBothWays(day: Day) {
  const [seat, word] = [someSeat(day), day.pick(RULED_ON)!];
  for (const ruling of shuffled(['accept', 'reject'], day.random)) {
    await rule(day, { ruling, word, ...someScope(day, seat.game) });
    await day.check();
  }
  await typeSheet(day, seat, { player: seat.scheduled, words: [word] });
}

async function dropFile(day: Day) {
  const seat = someSeat(day);
  const { round, leg, table, team = '', player } = day.addressOf(seat);
  const drop = (text: string, must?: 'accept' | 'refuse') =>
    day.send({
      route: 'POST /files',
      body: formWith({}, [['files', `pile ${'abcdefghij'[day.random(10)]}.csv`, text]]),
      must,
    });
  if (day.oneIn(3)) {
    const [board, known] = [day.pick(BOARDS), boardOf(seat.game)];
    const must = known && known !== board ? 'refuse' : 'accept';
    await drop(`round,leg,table,board\n${round},${leg},${table},${board}\n`, must);
    if (!known) record(day, putBoard(seat.game, board));
  } else if (!seat.dropped && !playsElsewhere(day, seat, seat.scheduled)) {
    const words = [...someSheet(day, seat).words, 'toe'];
    await drop(`round,leg,table,team,player,words\n${[round, leg, table, team, player, words.join(' ')]}\n`, 'accept');
    seat.dropped = { player: seat.scheduled, words, edit: day.desk.edits };
  }
}

/** The entrants who may not share a name with this one. */
const rivalsOf = ({ model }: Day, entrant: Entrant) =>
  (model.teams.includes(entrant) ? model.teams : model.roster).filter(
    (other) => other !== entrant && other.team === entrant.team,
  );

async function rename(day: Day) {
  const { model } = day;
  const entrant = day.pick([...model.roster, ...model.teams])!;
  const to = day.pick((model.teams.includes(entrant) ? TEAMS : PLAYERS).filter((name) => name !== entrant.name))!;
  const must = rivalsOf(day, entrant).some(({ name }) => name === to) ? 'refuse' : 'accept';
  if (await day.send({ route: 'POST /rename', body: { ...day.nameOf(entrant), to }, must })) {
    record(day, putName(day, entrant, to));
    // A wrong correction is often undone at once, as when the name turns out to be a newcomer's.
    for (const next of [() => undo(day, day.desk.edits), () => enterLate(day)]) {
      if (day.oneIn(2)) return;
      await day.check();
      await next();
    }
  }
}

async function addSubstitute(day: Day) {
  const player = { name: day.pick(PLAYERS)!, team: day.pick(day.model.teams), isSubstitute: true };
  if (!player.team) return;
  const must = rivalsOf(day, player).some(({ name }) => name === player.name) ? 'refuse' : 'accept';
  if (await day.send({ route: 'POST /substitute', body: day.nameOf(player), must }))
    day.model.players.push({ ...player, edit: day.desk.edits });
}

async function undo(day: Day, number = day.oneIn(2) ? day.desk.edits : 1 + day.random(day.desk.edits + 1)) {
  const { edits } = day.desk;
  const must = number >= 1 && number <= edits && day.model.stands(number) ? undefined : 'refuse';
  if (await day.decide({ route: 'POST /undo', body: { number }, must })) undoInModel(day, number);
}

async function answerQuery(day: Day) {
  const { model } = day;
  const { scores, handling } = day.desk.overview;
  const offers = scores!.warnings.flatMap((query) =>
    handling![query.id].choices.map(({ choice }) => ({ query, choice })),
  );
  const changes = offers.filter(({ choice }) => choice !== 'confirm');
  const { query, choice } = day.pick(day.oneIn(3) ? offers : changes) ?? {};
  if (!query || !choice) return;
  day.steps.push(`The desk asks: ${query.message}`);
  if (!(await day.decide({ route: 'POST /answer', body: { id: query.id, choice } }))) return;

  const game = model.games.find(
    ({ round, leg, table }) => round === query.round && leg === query.leg && table === query.table,
  )!;
  const seat = model.seats.find(
    (seat) => seat.game === game && sideOf(seat.scheduled).name === (query.team ?? query.player),
  )!;
  const [kind, ...value] = choice.split(' ');
  if (kind === 'take-back')
    undoInModel(
      day,
      query.source ? Number(query.source.replace('desk:', '')) : seat.requests.findLast((edit) => model.stands(edit))!,
    );
  if (kind === 'use-second')
    record(
      day,
      putSheet(
        day,
        seat,
        seat.secondTypings.findLast(({ edit }) => model.stands(edit)),
      ),
    );
  if (kind === 'keep-desk') record(day, seat ? putSheet(day, seat, seat.typed) : putBoard(game, game.board));
  if (kind === 'use-file') record(day, seat ? putSheet(day, seat, undefined) : putBoard(game, undefined));
  if (kind === 'correct' && !seat) record(day, putBoard(game, value[0]));
  if (kind === 'correct' && seat) {
    const { player, words } = model.sheetIn(seat)!;
    record(day, putSheet(day, seat, { player, words: [...without(words, query.typed!.split(' ')), ...value] }));
  }
}

/**
 * Previews a change, and makes it. `inModel` is what it does besides the seating. The desk must take it exactly if it
 * would with the fields of `alike`.
 */
async function changeDraw(day: Day, asked: object, inModel = () => {}, alike?: object) {
  const other = alike && (await day.desk.call(ORGANISER, 'POST /change-preview', { change: { ...asked, ...alike } }));
  const must = other && (other.status === 200 ? 'accept' : 'refuse');
  const preview = await day.send({ route: 'POST /change-preview', body: { change: asked }, must });
  if (!preview) return;
  await day.check();
  if (preview.inDoubt) {
    const { fromRound } = day.pick<{ fromRound: number }>(preview.inDoubt)!;
    return changeDraw(day, { ...asked, fromRound: fromRound + day.random(2) }, inModel, alike);
  }
  const { change, fingerprint } = preview;
  await day.send({ route: 'POST /change', body: { change, fingerprint }, must: 'accept' });
  inModel();
  await day.takeSeating();
}

const laterRounds = (day: Day) => day.pick([{}, {}, { fromRound: 1 + day.random(3) }, { rounds: 3 }]);

async function enterLate(day: Day) {
  const { model } = day;
  const isTeam = model.teams.length > 0;
  const free = (isTeam ? TEAMS : PLAYERS).filter((name) => model.sides.every((side) => side.name !== name));
  const name = day.formerNames.findLast((name) => free.includes(name)) ?? day.pick(free);
  if (!name) return;
  const side = { name };
  const players = isTeam
    ? shuffled(PLAYERS, day.random)
        .slice(0, 2)
        .map((name) => ({ name, team: side }))
    : [side];
  const entering = { team: isTeam ? name : undefined, players: players.map(({ name }) => name).join('\n') };
  const change = { do: 'redraw', entering, ...laterRounds(day) };
  // A name that nobody has is as good as one that nobody ever had.
  const stranger = { ...entering, [isTeam ? 'team' : 'players']: 'Newcomer' };
  const enter = () => {
    model.players.push(...players);
    if (isTeam) model.teams.push(side);
  };
  await changeDraw(day, change, enter, { entering: stranger });
}

async function leaveOrReturn(day: Day) {
  const side = day.pick(day.model.sides)!;
  const change = { do: 'redraw', [side.hasWithdrawn ? 'returning' : 'withdrawing']: [side.name], ...laterRounds(day) };
  await changeDraw(day, change, () => {
    side.hasWithdrawn = !side.hasWithdrawn;
  });
}

function drawOn(day: Day) {
  const allowProvisional = day.oneIn(2);
  const stage = { do: 'stage', name: day.pick(['Semi', 'Final']), top: 1 + day.random(3), legs: 1, allowProvisional };
  const next = { do: 'next', allowProvisional, extra: day.oneIn(2) };
  return changeDraw(day, day.pick([stage, { do: 'take-back' }, day.seen!.event.pairing === 'swiss' ? next : stage])!);
}

function runTheRoom(day: Day) {
  const { round, leg } = someSeat(day).game;
  const body = day.pick([
    { do: day.pick(['show-leg', 'begin-leg', 'take-back-leg']), round, leg },
    { do: 'start-clock', seconds: 180 },
    { do: 'reveal-next', standings: 'players' },
    { do: day.pick(['pause-clock', 'resume-clock', 'clear-clock', 'hold', 'release']) },
  ]);
  return day.send({ route: 'POST /display', body });
}

/** None of these may change a score. */
async function keepHouse(day: Day) {
  await day.send({ by: TYPISTS[0], route: 'POST /undo', body: { number: 1 }, must: 'refuse' });
  await day.send({ route: 'POST /typist-key', must: 'accept' });
  await day.send({ route: 'POST /encoding', body: { encoding: 'windows-1252' }, must: 'accept' });
  await day.send({ route: 'POST /announce', body: { anyway: true }, must: 'accept' });
}

async function restart(day: Day) {
  day.steps.push('The desk starts again.');
  day.desk.stop();
  await day.desk.start();
}

type Action = (day: Day) => Promise<unknown>;

const COMMON_ACTIONS: Action[] = [typeSheet, typeBoard, moveSheet, rule, rename, undo, answerQuery, drawOn];
const RARER_ACTIONS: Action[] = [
  typeOverSheet,
  finishRound,
  startTyping,
  typeAgain,
  ruleBothWays,
  dropFile,
  addSubstitute,
  enterLate,
  leaveOrReturn,
  runTheRoom,
  keepHouse,
  restart,
];

/** Every action once and some again, in a random order. */
export function actionsOf(day: Day) {
  const more = Array.from({ length: 7 }, () => day.pick([...COMMON_ACTIONS, typeSheet, undo, dropFile])!);
  return shuffled([...COMMON_ACTIONS, ...RARER_ACTIONS, ...more], day.random);
}
