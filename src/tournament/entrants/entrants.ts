import { best, entryOf, groupBy } from '../../core/collections.ts';
import { describeGame, legKey } from '../../core/scorer/labels.ts';
import {
  anyOrderKey,
  isRespelling,
  type Named,
  nameDistance,
  nameKey,
  playerKey,
  sideOf,
} from '../../core/scorer/names.ts';
import type { Finding } from '../../review/findings.ts';
import type { Tournament } from '../event.ts';
import { FORMATS } from '../formats/index.ts';
import type { ScheduledSeat } from '../seat.ts';
import { fail, formatSeat, type Member } from './roster.ts';

/**
 * Matches the names in a tournament's schedule, sheets and rulings to the members of its roster.
 *
 * The schedule keeps the names as they were at the draw, and the roster may have been corrected since. So a name that
 * is in the schedule but not in the roster is taken as the old name of whoever has that seat now.
 */
export class Entrants {
  /** The schedule, with the roster's current names. */
  readonly schedule: ScheduledSeat[];
  readonly roster: readonly Member[];
  /** Whether the players have no teams. */
  readonly individuals: boolean;
  /** The members who are in the standings even before they play. Substitutes are not. */
  readonly entered: readonly Member[];
  readonly findings: readonly Finding[];
  readonly #renamed = new WeakMap<Named, Named>();
  readonly #teams = new Map<string, string>();
  readonly #byName: Map<string, Member[]>;
  /** The current and the old names of the players, by their `anyOrderKey`. */
  readonly #namesInAnyOrder: Map<string, string[]>;
  readonly #withdrawn: ReadonlySet<string | undefined>;

  constructor({ roster, schedule: drawn, pairing, withdrawn = [] }: Tournament) {
    this.roster = roster;
    this.individuals = roster[0]?.team === null;
    this.#byName = groupBy(roster, ({ player }) => nameKey(player));
    for (const { team } of roster) if (team !== null) this.#teams.set(nameKey(team), team);
    this.schedule = this.individuals ? this.#renameIndividualSchedule(drawn) : this.#renameTeamSchedule(drawn);
    this.#refuseTwoSeats(drawn);
    this.#namesInAnyOrder = groupBy(new Set([...roster, ...drawn].map(({ player }) => player)), anyOrderKey);
    this.#withdrawn = new Set(withdrawn.map((name) => this.side(name)));

    const scheduled = new Set(this.schedule.map(sideOf));
    const takesPart = (member: Member): boolean => scheduled.has(sideOf(member)) || this.isStillIn(sideOf(member));
    this.entered = roster.filter((member) => member.seat !== null && takesPart(member));
    // If rounds are drawn one at a time, a late entrant has no game until the next draw, which needs no warning.
    const isWaiting = (member: Member): boolean => !FORMATS[pairing].drawsAhead && !scheduled.has(sideOf(member));
    this.findings = this.#unscheduled(this.entered.filter((member) => !isWaiting(member)));
  }

  #renameTeamSchedule(drawn: readonly ScheduledSeat[]): ScheduledSeat[] {
    this.#learnOldTeams(drawn);
    const members = new Map(this.roster.map((member) => [playerKey(member), member]));
    const holders = new Map(this.roster.map((member) => [`${member.seat} ${member.team}`, member]));
    return drawn.map(({ source, ...scheduled }) => {
      const team =
        this.team(scheduled.team!) ??
        fail(`${source}: The team ${scheduled.team} is not in teams.csv. Spell it alike in both files.`);
      const named = members.get(playerKey({ team, player: scheduled.player }));
      const member = named ?? holders.get(`${scheduled.seat} ${team}`);
      if (!member) {
        fail(
          `${source}: Nobody in teams.csv has the seat ${formatSeat(scheduled.seat)} of ${team}. Put ${scheduled.player || 'a player'} back, or name another.`,
        );
      }
      const namesakes = named ? [] : entryOf(this.#byName, nameKey(scheduled.player), () => []);
      if (!namesakes.includes(member)) namesakes.push(member);
      return { ...scheduled, team, player: member.player };
    });
  }

  /**
   * An individual can't be recognised by team and seat. So a scheduled name that the roster lacks is accepted only if
   * exactly one name that is new in the roster is a respelling of it.
   */
  #renameIndividualSchedule(drawn: readonly ScheduledSeat[]): ScheduledSeat[] {
    const names = new Set(drawn.map(({ player }) => nameKey(player)));
    const newcomers = this.roster.filter(({ player }) => !names.has(nameKey(player)));
    return drawn.map(({ source, ...scheduled }) => {
      const [member] = entryOf(this.#byName, nameKey(scheduled.player), () => {
        const near = newcomers.filter(({ player }) => isRespelling(player, scheduled.player));
        if (near.length === 1) return newcomers.splice(newcomers.indexOf(near[0]!), 1);
        const remedy = 'Spell the name alike in both files. A player who has left stays in both, and is withdrawn.';
        return fail(`${source}: ${scheduled.player} is not in players.csv. ${remedy}`);
      });
      return { ...scheduled, player: member!.player };
    });
  }

  /** A finding for each player whose seat in the roster is not one that the schedule gives them. */
  #unscheduled(members: readonly Member[]): Finding[] {
    const seated = new Set(this.schedule.map((scheduled) => `${scheduled.seat} ${playerKey(scheduled)}`));
    return members
      .filter((member) => !seated.has(`${member.seat} ${playerKey(member)}`))
      .map(({ player, team, seat, source }) => ({
        kind: 'seat-not-scheduled',
        who: { player, team },
        seat: seat!,
        source,
      }));
  }

  #refuseTwoSeats(drawn: readonly ScheduledSeat[]): void {
    const keyOf = (index: number): string => `${legKey(drawn[index]!)} ${playerKey(this.schedule[index]!)}`;
    for (const [first, second] of groupBy(drawn.keys(), keyOf).values()) {
      if (second === undefined) continue;
      const [one, other] = [drawn[first!]!, drawn[second]!];
      const remedy =
        one.player === other.player
          ? 'Keep one.'
          : `Name who plays for ${one.player} and for ${other.player} in both files.`;
      fail(
        `${other.source}: ${this.schedule[second]!.player} would sit at ${describeGame(other)} and at table ${one.table}. ${remedy}`,
      );
    }
  }

  /**
   * Works out the new name of each scheduled team that the roster lacks. It is the new team that has most of its
   * players. Failing that, if just one team has gone and just one is new, they are taken to be the same.
   */
  #learnOldTeams(drawn: readonly ScheduledSeat[]): void {
    const byTeam = groupBy(drawn, ({ team }) => nameKey(team!));
    const gone = [...byTeam].filter(([key]) => !this.#teams.has(key));
    const newTeams = [...this.#teams.values()].filter((team) => !byTeam.has(nameKey(team)));
    const onlyNewTeam = gone.length === 1 && newTeams.length === 1 ? newTeams[0] : undefined;
    for (const [key, seats] of gone) {
      const inNewTeams = seats
        .flatMap(({ player }) => this.#byName.get(nameKey(player)) ?? [])
        .filter(({ team }) => !byTeam.has(nameKey(team!)));
      const byNewTeam = groupBy(inNewTeams, (member) => member.team);
      const [team = onlyNewTeam] = best(byNewTeam, ([, members]) => members.length) ?? [];
      if (team) this.#teams.set(key, team);
    }
  }

  /** The current name of a team, from its current or its old name. */
  team(name: string): string | undefined {
    return this.#teams.get(nameKey(name));
  }

  /** The current name of a side: a team, or a player in an event for individuals. */
  side(name: string): string | undefined {
    return this.individuals ? this.#byName.get(nameKey(name))?.[0]?.player : this.team(name);
  }

  /** Whether a team, or an individual, is entered and has not withdrawn. */
  isStillIn(side: string): boolean {
    return this.side(side) !== undefined && !this.#withdrawn.has(side);
  }

  /**
   * Everyone whom this name, and team if there is one, could mean. A name that nobody has exactly may have its parts in
   * another order, or other commas and full stops. It then means nobody if it fits two different names.
   */
  find({ player, team }: Named): Member[] {
    const membersNamed = (name: string): Member[] => this.#byName.get(nameKey(name)) ?? [];
    // In an event for individuals, a team that is typed beside a name is only a club or class, and is ignored.
    const isOfTeam = (member: Member): boolean => team === null || this.individuals || member.team === this.team(team);
    const namesakes = membersNamed(player ?? '');
    if (namesakes.length > 0) return namesakes.filter(isOfTeam);
    const names = this.#namesInAnyOrder.get(anyOrderKey(player ?? '')) ?? [];
    const fitting = [...new Set(names.flatMap(membersNamed))].filter(isOfTeam);
    return new Set(fitting.map((member) => nameKey(member.player))).size === 1 ? fitting : [];
  }

  /**
   * The substitute whom an unknown name means, if it is a respelling of theirs and of nobody else's. Substitutes are
   * not in the schedule, so their old names can't be learned from it.
   */
  respelledSubstitute({ player, team }: Named): Member | undefined {
    const [near, another] = this.roster.filter(
      (member) => (team === null || member.team === this.team(team)) && isRespelling(member.player, player ?? ''),
    );
    return near?.seat === null && !another ? near : undefined;
  }

  /** The member whose name is most like this one, to suggest in a message. One of the named team is preferred. */
  nearest({ player, team }: Named): Member {
    const side = this.team(team ?? '');
    const distance = (member: Member): number =>
      Math.min(nameDistance(member.player, player ?? ''), isRespelling(member.player, player ?? '') ? 1.2 : Infinity) +
      (member.team === side ? 0 : 0.5);
    return best(this.roster, (member) => -distance(member))!;
  }

  /**
   * A copy with the current names of its player and team, where they are known. The same argument always gives the same
   * object, so that `Memo` sees no change.
   */
  renamed<T extends Named>(named: T): T {
    return entryOf(this.#renamed, named, () => {
      const [member, another] = named.player === null ? [] : this.find(named);
      const team =
        this.individuals && named.player !== null ? null : named.team && (this.team(named.team) ?? named.team);
      return { ...named, team, player: member && !another ? member.player : named.player };
    }) as T;
  }
}
