// Habits of typing, each on the same made-up words. The cases were written by a model.
import { expect, test } from 'vitest';
import { scoreFiles } from '../../src/index.ts';

const [FIRST, SECOND] = ['TEAR/SOIL/QuIDN/SPEM', 'CHAT/ROWN/BEGU/LYFK'];
const [ANA, BEN, CARA] = ['tear denial squid', 'tear quote medial rain', 'soil spend iodine idiot lined'];
const [ANA_2, BEN_2, CARA_2] = ['change crown boat', 'boat anger', 'hanger twang elbow gown'];
const LINES = `Ana: ${ANA}\nBen: ${BEN}\nCara: ${CARA}\n`;
const LINES_2 = `Ana: ${ANA_2}\nBen: ${BEN_2}\nCara: ${CARA_2}\n`;
const ROWS = `player,words\n${LINES.replaceAll(': ', ',')}`;
const ROUNDS = `Round 1\n${LINES}Round 2\n${LINES_2}`;
const BOARDS = `round,board\n1,${FIRST}\n2,${SECOND}`;

const toFiles = (texts) => Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));

async function outcome(sheets, { boards, rulings } = {}) {
  const { players, warnings } = await scoreFiles(
    toFiles(typeof sheets === 'string' ? { 'sheets.txt': sheets } : sheets),
    {
      boards: toFiles({ 'boards.csv': boards ?? `board\n${FIRST}` }),
      rulings: rulings ? toFiles({ 'rulings.csv': rulings }) : [],
    },
  );
  return {
    points: Object.fromEntries(players.map(({ player, points }) => [player, points])),
    isSettled: players.every(({ settled }) => settled),
    questions: warnings
      .filter(({ likely }) => likely)
      .map(({ message }) => message)
      .join('\n'),
  };
}

const settled = (points) => ({ points, isSettled: true, questions: '' });

test.each([
  ["a mail's header", `From: Dot Smith\nTo: Joan\nSubject: words\n\n${LINES}`],
  ['credits', `${LINES}\nTyped by: Margaret\nChecked by: Earl`],
  ['the longest word', `${LINES}\nLongest word: iodine`],
  ['names in bold', LINES.replace(/^\w+/gm, '**$&**')],
  ['a name, words and a score', LINES.replace(/^(\w+): (.*)/gm, 'Name: $1\nWords: $2\nScore: 9\n')],
  [
    'a name above commas',
    { 'a.txt': `Name: Ana\n${ANA}`, 'Ben.txt': `Name: Ben\n${BEN.replaceAll(' ', ', ')}`, 'Cara.txt': CARA },
  ],
  ...['(cont.)', 'continued', 'p2', '(back)'].map((mark) => [mark, `${LINES.replace(' squid', '')}Ana ${mark}: squid`]),
  ['a column of more words', `player,words,more words\nAna,tear denial,squid\nBen,${BEN}\nCara,${CARA}`],
  [
    'ticks with N',
    'Word,Ana,Ben,Cara\ndenial,Y,N,N\nsquid,Y,N,N\nquoined,N,Y,N\nrain,N,Y,N\nstearin,N,N,Y\nsealine,N,N,Y',
  ],
])('a game is read with no question: %s', async (_, sheets) => {
  expect(await outcome(sheets)).toEqual(settled({ Ana: 5, Ben: 6, Cara: 10 }));
});

test.each([
  ['ordinals', `First Round:\n${LINES}Second Round:\n${LINES_2}`, BOARDS],
  ['1 of 2', `Round 1 of 2\n${LINES}Round 2 of 2\n${LINES_2}`, BOARDS],
  ['rounds beside names', LINES.replaceAll(':', ' R1:') + LINES_2.replaceAll(':', ' round 2:'), BOARDS],
  [
    'rounds under names',
    [
      ['Ana', ANA, ANA_2],
      ['Ben', BEN, BEN_2],
      ['Cara', CARA, CARA_2],
    ]
      .map(([name, one, two]) => `${name}\nRound 1: ${one}\nRound 2: ${two}\n`)
      .join('\n'),
    BOARDS,
  ],
  ['boards after their labels', ROUNDS, `Round 1: ${FIRST}\nRound 2: ${SECOND}`],
  ['boards under their labels', ROUNDS, `Round 1\n${FIRST}\n\nRound 2\n${SECOND}`.replaceAll('/', '\n')],
])('two rounds are read with no question: %s', async (_, sheets, boards) => {
  expect(await outcome(sheets, { boards })).toEqual(settled({ Ana: 10, Ben: 8, Cara: 18 }));
});

test.each([
  ['ruling,player,points\npenalty,Ben,2\npenalty,Ben,+1\npenalty,Cara,-1\nBonus,Ana,3', { Ana: 8, Ben: 3, Cara: 9 }],
  ['Word,Decision\nsquid,not allowed\nquote,allowed', { Ana: 3, Ben: 6, Cara: 10 }],
  ['ruling,word,round,player\nreject,squid,all,everyone', { Ana: 3, Ben: 6, Cara: 10 }],
  ['ruling,word,stake\nreject,squid,2\n,quote,2', { Ana: 3, Ben: 6, Cara: 10 }],
])('rulings are read with no question: %j', async (rulings, points) => {
  expect(await outcome(ROWS, { rulings })).toEqual(settled(points));
});

test.each([
  [`${ROWS}Dev,nil`, /"nil".*may be a remark/],
  [`${ROWS}Dev,did not play - side injury`, /did not play.*may be a remark/],
  [ROWS.replace('squid', 'squid,came late due to rain and did not end'), /due to rain.*may be a remark/],
  [LINES.replace('squid', 'squid END'), /"END".*may be a remark/],
  [LINES.replace('denial', 'denies -> denial'), /"->".*is read as a remark/],
  [`${LINES.replace('squid', 'squid medlar*')}* not allowed`, /"not allowed".*is read as a remark/],
  [`${LINES}Correction: Ana wrote denial not denies`, /"Correction".*may be a heading/],
  [`${LINES}Penalty: Ben -2`, /Penalty.*may change a score/],
  [`${LINES}Host: Dot Smith`, /"Host".*may be a heading/],
  [`Ana: ${ANA} ${BEN}\nCara: ${CARA} pied\nWeather: rain`, /"Weather".*may be a heading/],
  [`${LINES}Ana 2: medlar`, /may be a page of the sheet of Ana/],
  [`${LINES.replace('Ana', 'Ana page 1')}Ana page 2: medlar`, /may be a page of the sheet of Ana/],
  ['Ana   Ben\ntear   tear\ndenial   quote\nsquid   medial', /each above a column/],
  ['player,word,ok?\nAna,tear,yes\nAna,medlar,no\nBen,rain,yes', /"ok\?" is not read.*may change a score/],
])('sheets in doubt are asked about: %j', async (sheets, question) => {
  expect(await outcome(sheets)).toMatchObject({ isSettled: false, questions: expect.stringMatching(question) });
});

test.each([
  ['ruling,word\nreject,squid\n,quote', /"quote" has no ruling/],
  ['ruling,word,note\nreject,squid,overturned on appeal', /its note says "overturned/],
  ['ruling,player,points,note\nadjust,Ben,2,penalty', /its note says "penalty"/],
])('rulings in doubt are asked about: %j', async (rulings, question) => {
  expect(await outcome(ROWS, { rulings })).toMatchObject({
    isSettled: false,
    questions: expect.stringMatching(question),
  });
});

test('a round that heads the boards of its legs is refused, and not dropped', async () => {
  await expect(outcome(ROUNDS, { boards: `Round 1\nLeg 1: ${FIRST}` })).rejects.toThrow(/no header with "board"/);
});

test.each([
  ['r1.txt', `REYES, Ana: ${ANA}\nOKAFOR, Ben: ${BEN}`],
  ['r1.txt', `Ana Reyes ${ANA}\nBen Okafor ${BEN}`],
  ['r1.csv', `Reyes, Ana,${ANA}\nOkafor, Ben,${BEN}`],
])('the roster shows where a name ends: %s %j', async (name, text) => {
  const { players } = await scoreFiles(
    toFiles({
      'cup/event.json': '{ "formatVersion": 3, "name": "Cup", "individuals": true }',
      'cup/players.csv': 'player\nAna Reyes\nBen Okafor',
      'cup/schedule.csv': 'round,leg,table,team,seat,player\n1,1,1,,P1,Ana Reyes\n1,1,1,,P2,Ben Okafor',
      'cup/boards.csv': BOARDS.replace(/\n2.*/, ''),
      'cup/rulings.csv': 'ruling,word',
      [`cup/sheets/${name}`]: text,
    }),
  );
  expect(players).toMatchObject([
    { player: 'Ben Okafor', points: 6, settled: true },
    { player: 'Ana Reyes', points: 5, settled: true },
  ]);
});
