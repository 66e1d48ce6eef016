/**
 * Gives each face a cube of its own that bears it: by face, the cube's place in `cubes`. It gives nothing if the cubes
 * can't show all these faces at once.
 */
export function matchCubes(cubes: readonly (readonly string[])[], faces: readonly string[]): number[] | undefined {
  const cubeOf: number[] = [];
  const faceOf: (number | undefined)[] = [];

  /** Takes a free cube, or one whose present face can move to another. */
  function place(face: number, asked: Set<number>): boolean {
    for (let cube = 0; cube < cubes.length; cube++) {
      if (asked.has(cube) || !cubes[cube]!.includes(faces[face]!)) continue;
      asked.add(cube);
      const holder = faceOf[cube];
      if (holder === undefined || place(holder, asked)) {
        faceOf[cube] = face;
        cubeOf[face] = cube;
        return true;
      }
    }
    return false;
  }

  return faces.every((_, face) => place(face, new Set())) ? cubeOf : undefined;
}
