// A room's games as a file of sheets, which `joggle score` and the Score page read.

import { isBuiltIn } from '../../../core/dictionary/built-in.ts';
import { checksumOf } from '../../../core/dictionary/dawg/file.ts';
import { formatLetterPoints } from '../../../core/rules/letter-points.ts';
import { toSpreadsheetCsv } from '../../../files/csv.ts';
import { dictionaryNamed, type LoadedDictionaries, rulesFor } from '../../../http/dictionaries.ts';
import { formatRulesCell, RULES_HEADER } from '../../../sheets/rules-column.ts';
import type { RoomSettings, ServerMessage } from '../protocol.ts';
import type { Room } from '../room.ts';

function rulesCellOf(settings: RoomSettings, dictionaries: LoadedDictionaries): string {
  const { rules: preset = 'standard', dictionary = 'english' } = settings;
  const checksum = checksumOf(dictionaryNamed(dictionaries, dictionary));
  return formatRulesCell(preset, { rules: rulesFor(settings), dictionary, checksum });
}

/**
 * The empty team column keeps a name such as `Ana (Red)` from being read as a player and a team. The rules stand on the
 * first row of every sheet, so that the file still has them after someone deletes a game or a player. The room's code
 * serves as the table, so that the games of two rooms stay apart when their files are scored together.
 */
function sheetsCsv({ played, code }: Room, rulesCell: string): string {
  const rows = played.flatMap(({ board, sheets }, game) =>
    sheets.flatMap(({ player, words }) => {
      const wordsOrDash = words.length > 0 ? words.map(({ word }) => word) : ['-'];
      return wordsOrDash.map((word, index) => [
        game + 1,
        board,
        null,
        player,
        word,
        index === 0 ? rulesCell : null,
        code,
      ]);
    }),
  );
  return toSpreadsheetCsv([['round', 'board', 'team', 'player', 'word', RULES_HEADER, 'table'], ...rows]);
}

/** The same rules as flags of `joggle score`. The file needs none of them, unless the dictionary is the server's own. */
function scoreFlagsOf(settings: RoomSettings): string {
  const { dictionary = 'english', rules = 'standard', minLength, reuse } = settings;
  const { shared, letterPoints } = rulesFor(settings);
  const flags = [
    dictionary !== 'english' && `--dict ${isBuiltIn(dictionary) ? dictionary : `FILE-OF-${dictionary}`}`,
    rules !== 'standard' && `--rules ${rules}`,
    minLength && `--min-length ${minLength}`,
    reuse && '--reuse',
    shared && `--shared ${shared}`,
    letterPoints && `--letter-points ${formatLetterPoints(letterPoints)}`,
  ];
  return flags.filter(Boolean).join(' ');
}

export function sheetsMessage(room: Room, settings: RoomSettings, dictionaries: LoadedDictionaries): ServerMessage {
  return { type: 'sheets', csv: sheetsCsv(room, rulesCellOf(settings, dictionaries)), flags: scoreFlagsOf(settings) };
}
