import type { Player } from '../core/scorer/names.ts';
import type { TypedBoard, TypedSheet } from '../core/scorer/sheet.ts';

/**
 * What is recorded with a sheet or a board that comes from an edit, such as one saved at the desk, and not from a file.
 */
export interface EditMark {
  /** Whoever first typed it. */
  typedBy?: string;
  /**
   * A fingerprint of what the event's files held for this sheet or board when the edit was made. If it stops matching,
   * someone has changed the files since.
   */
  replaces?: string;
}

/** A sheet of an event, from a file or from an edit. */
export interface EventSheet extends TypedSheet {
  edit?: EditMark & { who: Player };
}

/** A board of an event. Only one that comes from an edit has these fields. */
export interface EventBoard extends TypedBoard {
  revision?: number;
  edit?: EditMark;
}
