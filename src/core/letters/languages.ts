// The languages that Joggle knows, and how each is spelled on cubes.

export const LANGUAGES = [
  'en',
  'fr',
  'de',
  'es',
  'nl',
  'it',
  'pt',
  'sv',
  'da',
  'no',
  'fi',
  'pl',
  'cs',
  'ru',
  'uk',
  'tr',
  'ro',
  'ca',
  'he',
] as const;

export type KnownLanguage = (typeof LANGUAGES)[number];

/** The language of a dictionary that was given only its letters. It is the standard code for "undetermined". */
export const OTHER_LANGUAGE = 'und';

export type Language = KnownLanguage | typeof OTHER_LANGUAGE;

interface Spelling {
  name: string;
  letters: string;
  /** See `Alphabet.folds`. */
  folds?: Record<string, string>;
}

/**
 * The alphabet of the five languages that release 1 had. It includes ñ, although only Spanish words use that letter.
 * Their dictionary files and checksums number the letters in this order, so the ñ has to stay.
 */
const RELEASE_1_LETTERS = 'abcdefghijklmnñopqrstuvwxyz';

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

/** A dictionary's checksum depends on its letters and their order, so neither may change. */
export const SPELLINGS: Record<KnownLanguage, Spelling> = {
  en: { name: 'English', letters: RELEASE_1_LETTERS, folds: { ñ: 'n' } },
  fr: { name: 'French', letters: RELEASE_1_LETTERS, folds: { ñ: 'n' } },
  de: { name: 'German', letters: RELEASE_1_LETTERS, folds: { ñ: 'n', ä: 'ae', ö: 'oe', ü: 'ue' } },
  es: { name: 'Spanish', letters: RELEASE_1_LETTERS },
  nl: { name: 'Dutch', letters: RELEASE_1_LETTERS, folds: { ñ: 'n' } },
  it: { name: 'Italian', letters: A_TO_Z },
  pt: { name: 'Portuguese', letters: A_TO_Z },
  sv: { name: 'Swedish', letters: `${A_TO_Z}åäö`, folds: { æ: 'ä', ø: 'ö' } },
  da: { name: 'Danish', letters: `${A_TO_Z}æøå`, folds: { ä: 'æ', ö: 'ø' } },
  no: { name: 'Norwegian', letters: `${A_TO_Z}æøå`, folds: { ä: 'æ', ö: 'ø' } },
  fi: { name: 'Finnish', letters: `${A_TO_Z}åäö`, folds: { æ: 'ä', ø: 'ö' } },
  pl: { name: 'Polish', letters: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż' },
  cs: { name: 'Czech', letters: 'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž' },
  ru: { name: 'Russian', letters: 'абвгдежзийклмнопрстуфхцчшщъыьэюя', folds: { ё: 'е' } },
  // The apostrophe is part of a Ukrainian word but has no cube, so it is dropped. People type it in four ways.
  uk: { name: 'Ukrainian', letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', folds: { "'": '', '’': '', ʼ: '', '`': '' } },
  tr: { name: 'Turkish', letters: 'abcçdefgğhıijklmnoöprsştuüvyz', folds: { I: 'ı' } },
  // Older keyboards and encodings have only the letters with a cedilla.
  ro: { name: 'Romanian', letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz', folds: { ş: 'ș', ţ: 'ț' } },
  // The dot of l·l has no cube, and people type it in many ways.
  ca: {
    name: 'Catalan',
    letters: 'abcçdefghijklmnopqrstuvwxyz',
    folds: Object.fromEntries([...'·.•‧∙⋅・'].map((dot) => [`l${dot}l`, 'll'])),
  },
  // One cube serves for a letter and for the form that it takes at the end of a word.
  he: { name: 'Hebrew', letters: 'אבגדהוזחטיכלמנסעפצקרשת', folds: { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' } },
};
