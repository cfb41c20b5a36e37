import { ok, type Result, refuse } from '../core/result.ts';
import { asSentence, formatChange, formatCount } from '../core/text.ts';
import { gameById } from '../games/catalog.ts';
import type { RecordsPage } from '../lobby/protocol/archive.ts';
import { type Client, sendAndWait } from '../lobby/protocol/client.ts';
import { describeWins, ratingIn, soloFacts } from '../lobby/protocol/wording/record-words.ts';
import type { PersonSummary, RuleSetSummary } from '../records/summary.ts';
import { waitForChange } from './game-client.ts';
import type { LineIo } from './line-io.ts';

/** The latest changes of a rating that are read out. */
const CHANGES_LISTED = 5;

/** Returns the records as the object that `records --json` prints. */
export function recordsAsJson({ people, solo }: RecordsPage): object {
  return {
    people: people.map(({ name, games, wins, ruleSets, opponents }) => ({
      ...{ name, games, wins, opponents },
      ratings: Object.fromEntries(
        ruleSets.flatMap((one) => (ratingIn(one) === null ? [] : [[one.gameId, ratingIn(one)]])),
      ),
    })),
    streak: solo?.streak,
    bestStreak: solo?.bestStreak,
    puzzles: solo?.puzzles,
  };
}

/** Asks for the records. Returns the reason if they cannot be had. */
export async function readRecords(client: Client): Promise<Result<RecordsPage>> {
  const read = await sendAndWait(client, { type: 'read-archive', request: { page: 'records' } });
  const { archive } = client.snapshot();
  return read.ok && archive?.page === 'records' ? ok(archive) : refuse(read.reason ?? 'there are no records');
}

/** Prints the records in plain lines. The comparison with par comes last, because it takes a moment. */
export async function printRecords(client: Client, io: LineIo): Promise<void> {
  const page = await readRecords(client);
  if (!page.ok) return io.write([asSentence(page.reason)]);
  const { people, leaders, problem } = page.value;
  await io.write([
    ...(problem === null ? [] : [asSentence(problem)]),
    ...(people.length === 0 ? ['No game has been finished yet.'] : people.flatMap(describePerson)),
    ...(leaders?.lists ?? []).map(({ gameId, people: best }) => {
      const names = best.map(({ name, rating }) => `${name} ${rating}`);
      return `Leaders in ${gameById(gameId).title}: ${names.join(', ')}.`;
    }),
    ...(leaders === null || people.length === 0
      ? []
      : [`Type listed ${leaders.isListed ? 'off to stay off' : 'on to be on'} the lists of leaders.`]),
  ]);
  let { solo } = page.value;
  while (solo?.par === null) {
    const snapshot = client.snapshot();
    solo = snapshot.archive?.page === 'records' ? snapshot.archive.solo : null;
    if (solo?.par === null) await waitForChange(client, snapshot);
  }
  await io.write(solo === null ? [] : soloFacts(solo).map(({ label, text }) => `${label}: ${text}.`));
}

function describePerson({ name, games, wins, ruleSets, opponents, bests }: PersonSummary): string[] {
  const scores = opponents.map((one) => `${one.wins} to ${one.losses} against ${one.name}`);
  return [
    `${name}: ${formatCount(games, 'game')}, ${wins} won.`,
    ...ruleSets.map(describeRuleSet),
    ...(scores.length === 0 ? [] : [`Head to head: ${scores.join(', ')}.`]),
    ...(bests.length === 0
      ? []
      : [`Personal bests: ${bests.map(({ label, text }) => `${label}, ${text}`).join('; ')}.`]),
  ];
}

function describeRuleSet(ruleSet: RuleSetSummary): string {
  const rating = ratingIn(ruleSet);
  const wins = `${gameById(ruleSet.gameId).title}: ${describeWins(ruleSet)}`;
  if (rating === null) return `${wins}.`;
  const changes = ruleSet.history.slice(-CHANGES_LISTED).map(({ change }) => formatChange(change));
  const above = ruleSet.rivals.findLast((rival) => rival.rating > rating);
  const next = above === undefined ? '' : ` The next rival up is ${above.name}, at ${above.rating}.`;
  return `${wins}, rated ${rating}. Latest changes: ${changes.join(', ')}.${next}`;
}
