import type { JSX } from 'preact';
import { type Language, OTHER_LANGUAGE } from '../core/letters/languages.ts';

/** Other languages' words may have lost their accents in the dictionary, so their link searches in place of naming a page. */
function wiktionaryLink(word: string, language: Language): string {
  if (language === 'en') return `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}#English`;
  const edition = language === OTHER_LANGUAGE ? 'en' : language;
  return `https://${edition}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`;
}

/** A link to the meaning of the chosen word. It takes up its line with no word too, so that choosing one moves nothing. */
export function LookUp({ word, language }: { word: string | undefined; language: Language }): JSX.Element {
  return (
    <p class="look-up">
      {word ? (
        <a href={wiktionaryLink(word, language)} target="_blank" rel="noreferrer">
          Look up <strong>{word}</strong> in Wiktionary
        </a>
      ) : (
        'Choose a word to see its path.'
      )}
    </p>
  );
}
