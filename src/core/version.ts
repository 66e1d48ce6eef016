/** The build supplies this from package.json. */
declare const JOGGLE_VERSION: string | undefined;

export const VERSION = typeof JOGGLE_VERSION === 'string' ? JOGGLE_VERSION : '0.0.0';
