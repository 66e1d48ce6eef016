import { best, entryOf, groupBy } from '../collections.ts';
import { type Named, nameDistance, nameKey, playerKey } from '../scoring/names.ts';
import type { Place } from './draw.ts';
import { fail, formatSeat, type Member } from './roster.ts';

/**
 * Who is who in an event. The schedule keeps the names of the draw, so a name that it has and the roster lacks is the
 * old spelling of whoever has that seat now.
 */
export class Directory {
  /** With today's names. */
  readonly schedule: Place[];
  readonly roster: readonly Member[];
  readonly #teams = new Map<string, string>();
  readonly #byName: Map<string, Member[]>;

  constructor(roster: readonly Member[], drawn: readonly (Place & { source?: string })[]) {
    this.roster = roster;
    this.#byName = groupBy(roster, ({ player }) => nameKey(player));
    for (const { team } of roster) this.#teams.set(nameKey(team), team);
    this.#learnOldTeams(drawn);

    const members = new Map(roster.map((member) => [playerKey(member), member]));
    const holders = new Map(roster.map((member) => [`${member.seat} ${member.team}`, member]));
    this.schedule = drawn.map(({ source, ...place }) => {
      const team =
        this.team(place.team) ??
        fail(`${source}: The team ${place.team} is not in teams.csv. Spell it alike in both files.`);
      const named = members.get(playerKey({ team, player: place.player }));
      const member = named ?? holders.get(`${place.seat} ${team}`);
      if (!member)
        fail(
          `${source}: Nobody in teams.csv has the seat ${formatSeat(place.seat)} of ${team}. Put ${place.player || 'a player'} back, or name another.`,
        );
      const namesakes = named ? [] : entryOf(this.#byName, nameKey(place.player), () => []);
      if (!namesakes.includes(member)) namesakes.push(member);
      return { ...place, team, player: member.player };
    });
  }

  /** A team that was renamed is the new one that has most of its players. */
  #learnOldTeams(drawn: readonly Place[]): void {
    const byTeam = groupBy(drawn, ({ team }) => nameKey(team));
    for (const [key, places] of byTeam) {
      if (this.#teams.has(key)) continue;
      const now = places
        .flatMap(({ player }) => this.#byName.get(nameKey(player)) ?? [])
        .filter(({ team }) => !byTeam.has(nameKey(team)));
      const [team] =
        best(
          groupBy(now, (member) => member.team),
          ([, members]) => members.length,
        ) ?? [];
      if (team) this.#teams.set(key, team);
    }
  }

  team(name: string): string | undefined {
    return this.#teams.get(nameKey(name));
  }

  /** Everyone whom this name, and team if there is one, could mean. */
  find({ player, team }: Named): Member[] {
    const namesakes = this.#byName.get(nameKey(player ?? '')) ?? [];
    return team === null ? namesakes : namesakes.filter((member) => member.team === this.team(team));
  }

  nearest({ player, team }: Named): Member {
    const side = this.team(team ?? '');
    const distance = (member: Member): number =>
      nameDistance(member.player, player ?? '') + (member.team === side ? 0 : 0.5);
    return best(this.roster, (member) => -distance(member))!;
  }

  /** The same player and team, by today's names if they are known. */
  renamed<T extends Named>(named: T): T {
    const [member, another] = named.player === null ? [] : this.find(named);
    const team = named.team && (this.team(named.team) ?? named.team);
    return { ...named, team, player: member && !another ? member.player : named.player };
  }
}
