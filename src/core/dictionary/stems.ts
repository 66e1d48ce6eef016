import { JoggleError } from '../errors.ts';

/**
 * Refuses a Hunspell list, whose stems must never be taken for its words. It starts with a count, and either its name
 * ends in .dic, or more of its lines have flags, as in `walk/DGS`, than a plain list has entries such as `km/h`.
 */
export function refuseStems(lines: readonly string[], name = ''): void {
  if (!/^[1-9]\d{0,8}(?:\s+[#/]|\t\d+$|$)/.test(lines[0] ?? '')) return;
  const flagged = lines.filter((line) => /^[^\s/]{1,100}\/\S/.test(line)).length;
  if (!/\.dic(?:\.gz)?$/i.test(name) && flagged <= 1 + lines.length / 50) return;
  throw new JoggleError(
    'bad-dictionary',
    'This is a Hunspell list, which holds only stems. Its words need its .aff file. Put the two side by side, ' +
      'as NAME.dic and NAME.aff, run joggle build-dict NAME.dic -o NAME.dawg, and use NAME.dawg.',
  );
}
