import { type ReactElement, type ReactNode, useState } from 'react';
import { LEVELS } from '../../../core/game/config.ts';
import { boardFlagOf, boardOf } from '../../../core/options.ts';
import { asSentence, formatCount } from '../../../core/text.ts';
import { CATALOG, gameById } from '../../../games/catalog.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { describeScore, describeSeat } from '../../../lobby/protocol/describe.ts';
import type { SeatSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { humanSeats, isDefaultName, MAX_NAME_LENGTH } from '../../../match/players.ts';
import type { RoomProps } from '../../client-props.ts';
import { Menu, type MenuAside } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { cycleItem, switchItem } from '../../components/controls/menu-item.ts';
import { Pager } from '../../components/controls/pager.tsx';
import { pageWidth } from '../../components/layout/page.tsx';
import { textRows } from '../../components/text/paragraph.tsx';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { useTextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { GamePreview } from '../../screens/game-preview.tsx';
import { nameQuestion } from '../../screens/name-screen.tsx';
import { LinkQrCode } from '../invitation/link-qr-code.tsx';
import { optionItems } from './option-items.ts';
import { type Person, PersonMenu } from './person-menu.tsx';
import { requestItems, timerItem } from './room-items.ts';

interface Props extends RoomProps {
  /** Extra items for the set-up menu, below the game's settings. The last must be the one that leaves the room. */
  readonly menuItems: readonly MenuItem[];
  readonly invitation: ReactNode;
  readonly aside: ReactNode;
  readonly link: string | undefined;
}

/** Renders the menu that sets a game's players and options. "Start" is preselected, so Enter accepts the defaults. */
export function SetupScreen({ snapshot, room, send, menuItems, invitation, aside, link }: Props): ReactElement {
  const field = useTextField();
  const { columns } = useViewport();
  const { problem, onAnswer, clear } = useRefusal(room);
  const [person, setPerson] = useState<Person | null>(null);
  const [remarksPage, setRemarksPage] = useState<'open' | 'closed' | null>(null);
  const { seats, options, isLocal, isHost } = room;
  const game = gameById(room.gameId);
  const run = (command: Command): void => send(command, onAnswer);

  const seatItem = ({ name, bot, isMine }: SeatSnapshot, seat: number): MenuItem => {
    const id = `seat ${seat}`;
    const onRemove = (): void => run({ type: 'remove-seat', seat });
    const item = { id, label: `Seat ${seat + 1}`, value: describeSeat(room, seat), seat };
    const ownName = { ...nameQuestion(name, (text, reply) => send({ type: 'set-name', name: text }, reply)), id };
    if (isMine && !isLocal) return { ...item, about: 'Enter changes your name.', onSelect: () => field.ask(ownName) };
    if (bot === null && !isLocal)
      return { ...item, about: 'Enter makes them the host, or removes them.', onSelect: () => setPerson({ name }) };
    // The arrow keys cycle a seat through easy bot, normal bot, hard bot and no bot. In a local room, "no bot" means
    // that a person plays the seat. An online room creates a seat for each person who joins, so it has no use for an
    // empty seat, and there "no bot" removes the seat.
    const cycle = cycleItem({ ...item, onRemove }, [...LEVELS, null], bot, (level) =>
      level === null && !isLocal ? onRemove() : run({ type: 'set-bot', seat, level }),
    );
    if (!isLocal) return { ...cycle, about: "←→ changes the bot's level; past hard, it gets up." };
    const rename = (): void =>
      field.ask({
        id,
        initial: isDefaultName(name) ? '' : name,
        maxLength: MAX_NAME_LENGTH,
        answer: (text, reply) => send({ type: 'rename-seat', seat, name: text || name }, reply),
      });
    return {
      ...cycle,
      about: 'Enter types a name. ←→ makes it a person, or an easy, normal or hard bot.',
      onSelect: rename,
    };
  };
  const pieceItems = ({ piece, isMine }: SeatSnapshot, seat: number): MenuItem[] => {
    const free = room.pieces.filter((one) => one === piece || seats.every((other) => other.piece !== one));
    const chosen = free.find((one) => one === piece) ?? null;
    const item = { id: `piece ${seat}`, label: '  Piece', value: chosen ?? 'any', about: '←→ picks a piece.', seat };
    return isMine && free.length > 0
      ? [cycleItem(item, [null, ...free], chosen, (next) => run({ type: 'set-piece', seat, piece: next }))]
      : [];
  };
  const seatItems = seats.flatMap((one, seat) => [seatItem(one, seat), ...pieceItems(one, seat)]);
  const orderItems =
    game.seats.max === 1
      ? []
      : [
          cycleItem(
            {
              id: 'order',
              label: 'Order of play',
              value: room.isShuffled ? 'shuffled' : 'as listed',
              about: 'A rematch moves the start on to the next player.',
            },
            [true, false],
            room.isShuffled,
            (isShuffled) => run({ type: 'set-shuffle', isShuffled }),
          ),
        ];
  const resize = (by: number): void =>
    run(by > 0 ? { type: 'add-bot' } : { type: 'remove-seat', seat: seats.length - 1 });
  const remarks = room.board?.remarks ?? [];
  const remarksItem: MenuItem = {
    id: 'remarks',
    label: `  ${formatCount(remarks.length, 'remark')} on this board`,
    isWarning: true,
    about: 'Enter shows what is wrong or doubtful in its files.',
    onSelect: () => setRemarksPage('open'),
  };
  const gameOptions = optionItems(game.options, room, field, (next) =>
    run({ type: 'set-options', options: next }),
  ).flatMap((item) => (item.id === boardFlagOf(game) && remarks.length > 0 ? [item, remarksItem] : item));

  const localItems = (): MenuItem[] => [
    {
      id: 'players',
      label: 'Players',
      value: String(seats.length),
      about: `From ${game.seats.min} to ${game.seats.max}, at this keyboard or played by bots.`,
      onStep: resize,
      onSelect: () => resize(1),
    },
    ...seatItems,
    ...orderItems,
    ...gameOptions,
  ];
  const privateItem = switchItem(
    {
      id: 'private',
      label: 'Private',
      about: 'A private table is not listed. Only its invitation and its code lead to it.',
    },
    room.isPrivate,
    (isPrivate) => run({ type: 'set-private', isPrivate }),
  );
  const sharedItems = (): MenuItem[] => [
    cycleItem(
      { id: 'game', label: 'Game', value: game.title, about: game.summary },
      CATALOG.filter((other) => other.seats.max >= humanSeats(seats).length),
      game,
      ({ id }) => run({ type: 'choose-game', gameId: id }),
    ),
    ...seatItems,
    ...(isHost && room.isJoinable ? [{ id: 'bot', label: 'Add a bot', onSelect: () => resize(1) }] : []),
    ...orderItems,
    timerItem(room, run),
    ...gameOptions,
    ...(room.isAtHome ? [] : [privateItem]),
  ];
  const items: MenuItem[] = [
    {
      id: 'start',
      label: isHost ? 'Start the game' : `Waiting for ${room.hostName ?? 'the host'} to start`,
      onSelect: () => run({ type: 'start' }),
    },
    ...(isLocal ? localItems() : sharedItems()),
  ];
  // Players other than the host can edit only their own name and piece in the set-up menu. Selecting any other item
  // resends the unchanged game options, so that the lobby refuses them with a message saying who may change them.
  const readOnly = ({ id, label, value, seat }: MenuItem): MenuItem => ({
    id,
    label,
    value,
    seat,
    onSelect: () => run({ type: 'set-options', options }),
  });
  const isOwn = ({ seat }: MenuItem): boolean => seats[seat ?? -1]?.isMine === true;
  const score = describeScore(room);
  const goal = game.text.goal(options);
  // The game's goal goes in the title bar if it fits, to leave more rows for the options and the invitation.
  const isGoalInTitle = game.title.length + goal.length + 2 <= pageWidth(columns);
  const preview = <GamePreview game={game} board={boardOf(game, options) ? room.board : null} />;
  const close = (): void => setPerson(null);
  if (person !== null) return <PersonMenu {...{ snapshot, send, room, person }} onDone={close} onBack={close} />;
  if (remarksPage === 'open') return <RemarksPage remarks={remarks} onClose={() => setRemarksPage('closed')} />;
  return (
    <Menu
      game={game}
      field={field}
      firstId={remarksPage === 'closed' ? remarksItem.id : undefined}
      problem={problem}
      onMove={clear}
      title={game.title}
      note={isGoalInTitle ? goal : undefined}
      intro={[...(isGoalInTitle ? [] : [goal]), ...(score === null ? [] : [`${score}.`])]}
      aside={asideFor(aside, link, preview)}
      items={[
        ...requestItems(room, run),
        ...(isHost ? items : items.map((item) => (isOwn(item) ? item : readOnly(item)))),
        ...menuItems,
      ]}
      keys={{ back: menuItems.at(-1)?.onSelect }}
    >
      {invitation}
    </Menu>
  );
}

/** Returns what the set-up menu shows beside its items: the chat, else the link's QR code, else the game's preview. */
function asideFor(chat: ReactNode, link: string | undefined, preview: ReactNode): MenuAside {
  if (chat !== undefined) return { listWidth: 41, render: () => chat };
  if (link === undefined) return { listWidth: 48, render: () => preview };
  return { listWidth: 41, isTall: true, render: () => <LinkQrCode link={link} fallback={preview} /> };
}

/** Renders a page that lists the errors and warnings found in a custom board's files. */
function RemarksPage(props: { readonly remarks: readonly string[]; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const rows = props.remarks.flatMap((remark) => [...textRows(asSentence(remark), width, theme.text), null]);
  return <Pager title="Remarks on this board" rows={rows} onClose={props.onClose} />;
}
