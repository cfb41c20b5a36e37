import type { PlayerConfig } from '../../../core/game/config.ts';
import { BOT_IDS, type BotId, LEVELS, levelOf } from '../../../core/game/rivals.ts';
import { at, range } from '../../../core/lists.ts';
import { matchNames, pickOne } from '../../../core/names.ts';
import { describeOption, type Option } from '../../../core/options.ts';
import { OK, ok, type Result, refuse } from '../../../core/result.ts';
import { formatList, parseWholeNumber, quote } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import { familyOf } from '../../../games/ways.ts';
import { type Client, sendAndWait } from '../../../lobby/protocol/client.ts';
import { defaultBots } from '../../../lobby/protocol/defaults.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { describeCast, describeTeams } from '../../../lobby/protocol/wording/describe.ts';
import { choiceIn, chooseWay, describeGame, listWays, wayOf } from '../../../lobby/protocol/wording/ways.ts';
import { checkPlayerCount, REGULARS, seatPlayers } from '../../../match/players.ts';
import { seatRangeOf, teamsOf } from '../../../match/teams.ts';
import { currentRoom } from '../../game-client.ts';
import { checkTypedName } from '../questions.ts';
import { NONE, readOption, wordsInList } from '../typed-options.ts';
import { readPair, readWay } from '../typed-ways.ts';
import type { MenuContext } from './context.ts';
import { editFields, type Field, wordField } from './fields.ts';

/** Offers the players and options of the local room's game for change, and starts it. Returns whether it started. */
export async function setUpGame({ client, dialog }: MenuContext): Promise<boolean> {
  const title = `${describeGame(currentRoom(client))}.`;
  const question = 'Press Enter to start, or type a change, such as bots hard easy.';
  while (await editFields(dialog, title, question, () => fieldsOf(client))) {
    if (await dialog.report(await sendAndWait(client, { type: 'start' }))) return true;
  }
  return false;
}

function fieldsOf(client: Client): Field[] {
  const room = currentRoom(client);
  const teams = describeTeams(room);
  return [
    ...playerFields(client, room),
    ...(teams === null ? [] : [partnersField(client, room, teams)]),
    ...gameById(room.gameId).options.flatMap((option) =>
      option.kind === 'choice' && option.values.length < 2 ? [] : optionField(client, room, option),
    ),
    ...(room.pieces.length > 0 && room.seats.some(({ bot }) => bot === null) ? [pieceField(client, room)] : []),
    wordField(
      { label: 'Order of play', about: 'Whether the order is drawn, or is as listed, with the people first.' },
      ['random', 'listed'],
      room.isShuffled ? 'random' : 'listed',
      (word) => sendAndWait(client, { type: 'set-shuffle', isShuffled: word === 'random' }),
    ),
    wayField(client, room),
  ];
}

function wayField(client: Client, room: RoomSnapshot): Field {
  const way = wayOf(choiceIn(room));
  const family = familyOf(way.game);
  return {
    label: 'Way to play',
    value: family.ways.includes(way) ? way.name : 'custom',
    about: `Type ${listWays(family.ways)}.`,
    set: (text) => {
      const named = readWay(family, text);
      return named.ok ? sendAndWait(client, chooseWay(named.value)) : named;
    },
  };
}

function partnersField(client: Client, room: RoomSnapshot, teams: string): Field {
  return {
    label: 'Partners',
    value: teams,
    about: `Type two who play together, as in ${formatList(room.names.slice(0, 2))}.`,
    set: (text) => {
      const command = readPair(text, room);
      return command.ok ? sendAndWait(client, command.value) : command;
    },
  };
}

function playerFields(client: Client, room: RoomSnapshot): Field[] {
  const choice = choiceIn(room);
  const { max } = seatRangeOf(choice);
  const names = room.seats.flatMap(({ name, bot }) => (bot === null ? name : []));
  const kinds = room.seats.flatMap(({ bot }) => bot ?? []);
  const seat = (people: readonly string[], bots: readonly BotId[]): Result | Promise<Result> => {
    const players = seatPlayers(choice, people, bots);
    return players.ok ? reopenWith(client, room, players.value) : players;
  };
  return [
    {
      label: 'People',
      value: names.join(', ') || NONE,
      about: 'Type the names of those at this keyboard, with commas between them.',
      set: (text) => {
        const people = text.toLowerCase() === NONE ? [] : text.split(',');
        const refused = people.map(checkTypedName).find((name) => !name.ok);
        if (refused === undefined && people.length === names.length) {
          const renamed = room.seats.map(({ name, bot }) => ({ name: people[names.indexOf(name)] ?? name, bot }));
          return reopenWith(client, room, renamed);
        }
        const fillers = teamsOf(choice) ? defaultBots(choice, 0).filter((bot) => !kinds.includes(bot)) : [];
        return refused ?? seat(people, [...kinds, ...fillers].slice(0, Math.max(0, max - people.length)));
      },
    },
    {
      label: 'Bots',
      value: kinds.join(', ') || NONE,
      about: `Type how many, or ${formatList(LEVELS, 'or')} for each, or rivals by name. ${describeCast(choice.game)}`,
      set: (text) => {
        const count = text.toLowerCase() === NONE ? 0 : parseWholeNumber(text);
        if (count !== null && count > max) return checkPlayerCount(choice, names.length + count);
        const bots =
          count === null ? parseBots(text) : ok(range(count).map((place): BotId => REGULARS[place] ?? 'normal'));
        if (!bots.ok) return bots;
        return bots.value.length === kinds.length ? setBots(client, room, bots.value) : seat(names, bots.value);
      },
    },
  ];
}

/** Changes a room's bots where they sit, so that nobody's partner changes. */
async function setBots(client: Client, { seats }: RoomSnapshot, kinds: readonly BotId[]): Promise<Result> {
  const botSeats = seats.flatMap(({ bot }, seat) => (bot === null ? [] : seat));
  // Every rival gets up before any sits down, or one who only changes seats would find their own name taken.
  const cleared = botSeats.map((seat) => ({ seat, bot: levelOf(at(seats, seat).bot ?? 'normal') }));
  for (const change of [...cleared, ...botSeats.map((seat, place) => ({ seat, bot: at(kinds, place) }))]) {
    const sent = await sendAndWait(client, { type: 'set-bot', ...change });
    if (!sent.ok) return sent;
  }
  return OK;
}

function parseBots(text: string): Result<BotId[]> {
  const words = wordsInList(text);
  const kinds = words.flatMap((word) => BOT_IDS.find((bot) => bot === word) ?? []);
  return kinds.length === words.length
    ? ok(kinds)
    : refuse(`type how many bots, or ${formatList([...LEVELS, 'a rival'], 'or')} for each, not ${quote(text)}`);
}

/** Replaces all the players of a local room at once, so that no step in between has too few or too many. */
async function reopenWith(
  client: Client,
  { gameId, options, isShuffled, seats }: RoomSnapshot,
  given: PlayerConfig[],
): Promise<Result> {
  const players = given.map((player) => ({ ...player, piece: seats.find(({ name }) => name === player.name)?.piece }));
  await sendAndWait(client, { type: 'leave', keepSeat: false });
  return sendAndWait(client, { type: 'open-local', request: { gameId, options, isShuffled, players }, start: false });
}

function optionField(client: Client, { options, board }: RoomSnapshot, option: Option): Field {
  const { flag, label } = option;
  const value = options[flag] ?? option.initial;
  const set = (text: string): Result | Promise<Result> => {
    const checked = readOption(option, text);
    return checked.ok
      ? sendAndWait(client, { type: 'set-options', options: { ...options, [flag]: checked.value } })
      : checked;
  };
  switch (option.kind) {
    case 'number':
      return {
        label,
        value: value || (board?.defaults[flag] ?? option.unset ?? NONE),
        about: `${option.about}. Type a number${option.unset === undefined ? '' : `, or none for ${option.unset}`}.`,
        set,
      };
    case 'toggle':
      return { label, value: describeOption(option, options), about: `${option.about}. Type on or off.`, set };
    case 'board': {
      const choices = board?.choices ?? [];
      return {
        label,
        value: [board?.title, ...(board?.remarks ?? [])].join('. '),
        about: `Type ${formatList([...choices.map(({ name }) => name), "a folder's path"], 'or')}.`,
        set: async (text) => {
          const sent = await set(choices.find(({ name }) => name.toLowerCase() === text.toLowerCase())?.value ?? text);
          const chosen = currentRoom(client).board;
          // A board that cannot be read has no squares, and its remark says why.
          if (chosen?.colors.length !== 0) return sent;
          await set(value);
          return refuse(chosen.remarks.join('; '));
        },
      };
    }
    default: {
      const meanings = option.values.map((one) => `${one.label}: ${one.about.replace(/\.$/, '')}.`);
      return {
        label,
        value: describeOption(option, options),
        about: [option.kind === 'choice' ? 'Type one of these.' : 'Type any of these, or none.', ...meanings].join(' '),
        set,
      };
    }
  }
}

function pieceField(client: Client, { seats, pieces }: RoomSnapshot): Field {
  const people = [...seats.entries()].filter(([, { bot }]) => bot === null);
  const named = pieces.map((name) => ({ name }));
  return {
    label: 'Pieces',
    value: people.map(([, { piece }]) => piece ?? 'any').join(', '),
    about: `Type ${formatList([...pieces, 'any'], 'or')} for each person, with commas between them.`,
    set: async (text) => {
      const words = text.split(',');
      for (const [place, [seat]] of people.slice(0, words.length).entries()) {
        const word = words[place]?.trim() ?? '';
        const matches = matchNames([...named, { name: 'any' }], word);
        const picked = matches.length === 0 ? refuse(`there is no piece ${quote(word)}`) : pickOne(matches, word);
        if (!picked.ok) return picked;
        const piece = pieces.includes(picked.value.name) ? picked.value.name : null;
        const sent = await sendAndWait(client, { type: 'set-piece', seat, piece });
        if (!sent.ok) return sent;
      }
      return OK;
    },
  };
}
