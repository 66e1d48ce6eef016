/** Each character is five rows, with | between them and a # for each filled square. */
const GLYPHS: Record<string, string> = {
  0: '###|# #|# #|# #|###',
  1: '  #|  #|  #|  #|  #',
  2: '###|  #|###|#  |###',
  3: '###|  #|###|  #|###',
  4: '# #|# #|###|  #|  #',
  5: '###|#  |###|  #|###',
  6: '###|#  |###|# #|###',
  7: '###|  #|  #|  #|  #',
  8: '###|# #|###|# #|###',
  9: '###|# #|###|  #|###',
  ':': ' |#| |#| ',
};

/** A time such as `2:59` in block digits, as large as fits. */
export function largeDigits(time: string, columns: number, rows: number): string[] {
  const lines = [0, 1, 2, 3, 4].map((row) =>
    [...time].map((character) => GLYPHS[character]!.split('|')[row]).join(' '),
  );
  // A terminal's cell is about twice as high as it is wide.
  const scale = Math.min(Math.floor(columns / (2 * lines[0]!.length)), Math.floor(rows / 5));
  if (scale < 1) return [time];
  return lines.flatMap((line) =>
    Array(scale).fill(line.replace(/./g, (square) => (square === '#' ? '█' : ' ').repeat(2 * scale))),
  );
}
