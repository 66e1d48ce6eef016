// The faces come from public listings that agree with each other (rgamble/WGS, pillowfication/pf-boggle, gottcode/tanglet
// and others), not from a publisher. A seed's boards depend on the order of cubes and faces, so it must never change.
export const DICE_SETS = {
  classic: {
    note: '4 by 4, about 1976 to 1986',
    cubes: `
      aaciot abilty abjmo[qu] acdemp acelrs adenvz ahmors bfiorx
      denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw`,
  },
  'new': {
    note: '4 by 4, from 1987',
    cubes: `
      aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
      distty eeghnw eeinsu ehrtvw eiosst elrtty himn[qu]u hlnnrz`,
  },
  big: {
    note: '5 by 5, from 1979',
    cubes: `
      aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccenst ceiilt ceilpt ceipst
      ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu`,
  },
  deluxe: {
    note: '5 by 5, the Master and Deluxe editions',
    cubes: `
      aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccnstw ceiilt ceilpt ceipst
      ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu`,
  },
  'super-big': {
    note: '6 by 6, with blocked and two-letter faces',
    cubes: `
      ###eio aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou
      afirsy [an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor
      ehilrs eiilst eilpst emottt ensssu gorrvw hirstv hoprst iprsyy jk[qu]wxz nootuw ooottu`,
  },
  french: {
    note: '4 by 4, with a bare Q',
    cubes: `
      aaeiot abilrt abjmo[q] acdemp acelrs adenvz afiorx aimors
      denost eefhis egintv eglnuy ehinrs eilruw eknotu elpstu`,
  },
  german: {
    note: '4 by 4, the French cubes with Qu',
    cubes: `
      aaeiot abilrt abjmo[qu] acdemp acelrs adenvz afiorx aimors
      denost eefhis egintv eglnuy ehinrs eilruw eknotu elpstu`,
  },
  dutch: {
    note: '4 by 4',
    cubes: `
      aaeiow abilnt acdemp acehrs adenvz afikrx aimors bdjmo[qu]
      denost eefhis egintv egjnuy eglruw ehinrs eknotz elnptu`,
  },
} as const;

export type DiceName = keyof typeof DICE_SETS;

export const DICE_NAMES = Object.keys(DICE_SETS) as DiceName[];
