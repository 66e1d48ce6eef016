// The rooms' protocol in words, as a section of /docs. It is promised to programs, which may not have this source.
import { listed, thousands } from '../../core/wording.ts';
import { LEVELS } from '../computer.ts';
import { DEFAULT_SECONDS } from '../play.ts';
import {
  CLOSED_FOR_GOOD,
  type ClientMessage,
  HEARTBEAT,
  ROOM_LIMITS as LIMITS,
  ROOMS_PATH,
  type RoomErrorCode,
  type ServerMessage,
} from './protocol.ts';

const FROM_CLIENT: Record<ClientMessage['type'], string> = {
  join: '`name`, and `key`, a secret of 16 to 64 characters that the client makes up. The same key gives the same seat again. Add `token` if the server has one, and `create` to make the room. Only `ping` may come before this',
  word: "`word`. With an `id`, of up to 64 characters, it is safe to send again: if the last word had the same `id`, the server only repeats its answer. With `game`, the game's number from 1, it can't count in a later game",
  start: 'Nothing. Only the host may start a game',
  computer: `\`level\`: ${listed(LEVELS, 'or')}, or \`null\` to remove the computer. Only the host may send this`,
  result: '`game`, the number of a finished game whose end the client did not see',
  sheets: "Nothing. It asks for everyone's words",
  leave: 'Nothing',
  ping: 'Nothing',
};

const FROM_SERVER: Record<ServerMessage['type'], string> = {
  room: '`view`, which is all that this player may see. It comes after joining, and after every change',
  answer:
    '`typed`, the word as it was sent, and `answer`, with its `word`, `verdict`, `points`, `path` and a `text` to show',
  result:
    "`result`, which is a view of that game with its number in `game`, and without the room's `host`, `computer`, `games` and `standings`",
  sheets: '`csv`, which holds the words and the rules, and `flags`, the same rules as flags of `joggle score`',
  pong: 'Nothing',
  error: '`code`, and a `message` to show',
};

const ERRORS: Record<RoomErrorCode, string> = {
  unauthorized: 'The token is missing or wrong',
  'no-room': 'No room has this code, and `join` had no `create`',
  'code-taken': 'Another room has this code. Propose another',
  busy: `The server has its ${thousands(LIMITS.rooms)} rooms`,
  'room-full': `The room has its ${LIMITS.seats} players`,
  'bad-name': `A name needs a letter or a digit, and may have ${LIMITS.name} characters`,
  'name-taken': 'Someone with another key has this name',
  'bad-board':
    "The board in `create` can't be read, or has over 36 cells or too many alike. Other bad settings get the codes of the API",
  'not-joined': `No \`join\` came within ${LIMITS.joinSeconds} seconds`,
  'bad-message': 'The message is malformed, or out of order',
  'rate-limited': `The client sent more than ${LIMITS.messagesASecond} messages a second, after a burst of ${LIMITS.burst}. If it goes on, it is disconnected`,
  'not-host': 'Only the host may do that. The host is whoever joined first, of those who are present',
  playing: 'A game is running',
  'not-playing': "The word's game is not running, so the word does not count",
  'room-finished': `The room has played its ${LIMITS.games} games`,
  replaced: 'The same key has joined from elsewhere',
  'room-closed': `The server has stopped, or the room was idle for ${LIMITS.idleMinutes} minutes. An empty one closes after ${LIMITS.emptyMinutes}`,
  internal: 'Joggle itself is at fault',
};

const rowsOf = (meanings: Record<string, string>): string =>
  Object.entries(meanings)
    .map(([name, meaning]) => `| \`${name}\` | ${meaning} |`)
    .join('\n');

// Each paragraph is one line, since /docs keeps line breaks.
export const ABOUT_ROOMS = `
In a room, several people play the same boards. Only \`joggle serve\` has rooms, and it keeps them in memory.

A client opens a WebSocket to \`/${ROOMS_PATH}CODE\`, and both sides send JSON objects that have a \`type\`. The client that makes a room proposes its code, of 4 to 12 capitals or digits. A browser may connect only from the server's own pages, or from an origin that \`--cors\` names. A server takes ${thousands(LIMITS.connections)} connections, and closes one that sends a message of over ${thousands(LIMITS.messageBytes)} bytes.

| The client sends | With |
|---|---|
${rowsOf(FROM_CLIENT)}

\`create\` is an object that may hold \`dice\`, \`seed\`, \`dictionary\`, \`rules\` (a preset's name), \`minLength\`, \`reuse\`, \`letterPoints\` and \`shared\`, as the routes take them. It may also hold the first game's \`board\`, a \`computer\` level, \`rude\` to let rude words be shown, and \`seconds\`, from 1 to ${thousands(LIMITS.seconds)} and ${DEFAULT_SECONDS} by default.

| The server sends | With |
|---|---|
${rowsOf(FROM_SERVER)}

| In a view | Is |
|---|---|
| \`code\`, \`summary\`, \`reuse\` | The room's code, its settings in words, and whether a word may use a cube again |
| \`you\`, \`host\`, \`computer\` | This player's name, the host's, and the computer's level or \`null\` |
| \`phase\`, \`games\` | \`waiting\`, \`playing\` or \`ended\`, and how many games are finished |
| \`board\` | The board, or \`null\` before the first game |
| \`clock\` | The \`seconds\` that a game lasts, and the milliseconds that were \`spent\` when the view was sent |
| \`found\` | This player's words, each with its \`word\`, \`points\` and \`path\` |
| \`players\` | Each player's \`name\`, \`count\` of words in this game, \`total\` of points in finished games, and whether they are \`present\` |
| \`standings\` | Each player's \`rank\`, name as \`player\`, \`points\`, \`wins\` and any \`tieBreak\`, over the finished games |
| \`outcome\` | Once a game has ended: its \`sheets\`, as \`/v1/score\` gives them, every one of the board's \`words\`, and their \`language\` |

| Error | Means |
|---|---|
${rowsOf(ERRORS)}

After an error the connection stays open, unless the error refuses a well-formed \`join\` or ends the player's stay. After the close code ${CLOSED_FOR_GOOD}, or the error \`room-closed\`, do not connect again.

A network can stop passing packets without closing a socket. So Joggle's own client sends \`ping\` after ${HEARTBEAT.quietMs / 1000} seconds without a message, and connects again if ${HEARTBEAT.answerMs / 1000} more pass. It sends one word at a time, with an \`id\` and a \`game\`, and sends it again after reconnecting. The server disconnects a client that has not answered WebSocket's own ping within ${HEARTBEAT.serverMs / 1000} seconds.`;
