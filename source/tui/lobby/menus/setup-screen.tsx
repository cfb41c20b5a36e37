import { type ReactElement, type ReactNode, useState } from 'react';
import { boardFlagOf, type ListOption, type Options } from '../../../core/options.ts';
import { asSentence, formatCount } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import { familyOf, type Way } from '../../../games/ways.ts';
import type { OnAnswer } from '../../../lobby/protocol/client.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { describeScore } from '../../../lobby/protocol/wording/describe.ts';
import { chooseWay, describeGame, describeWay, refusalOf, wayOf } from '../../../lobby/protocol/wording/ways.ts';
import type { RoomProps } from '../../client-props.ts';
import { Menu, type MenuAside } from '../../components/controls/menu.tsx';
import { type MenuItem, switchItem } from '../../components/controls/menu-item.ts';
import { Pager } from '../../components/controls/pager.tsx';
import { pageWidth } from '../../components/layout/page.tsx';
import { textRows } from '../../components/text/paragraph.tsx';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { useTextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { WaysScreen } from '../../screens/ways-screen.tsx';
import { LinkQrCode } from '../invitation/link-qr-code.tsx';
import { optionItems } from './option-items.ts';
import { type Person, PersonMenu } from './person-menu.tsx';
import { requestItems, timerItem } from './room-items.ts';
import { seatItems } from './seat-items.ts';
import { SetupPicture } from './setup-picture.tsx';
import { SwitchesPage } from './switches-page.tsx';
import { wayItems } from './way-items.ts';

/** The height of window from which a local room's set-up has a blank row below each item. */
const SPACED_FROM_ROWS = 44;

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
  const { columns, rows } = useViewport();
  const { problem, onAnswer, clear } = useRefusal(room);
  const [person, setPerson] = useState<Person | null>(null);
  // The menu item whose page is open or was open last, on which the cursor starts when the menu comes back.
  const [page, setPage] = useState<{ readonly id: string; readonly isOpen: boolean } | null>(null);
  const { seats, options, isLocal, isHost } = room;
  const game = gameById(room.gameId);
  const way = wayOf({ game, options });
  const run = (command: Command): void => send(command, onAnswer);
  const open = (id: string): void => {
    clear();
    setPage({ id, isOpen: true });
  };
  const closePage = (): void => {
    clear();
    setPage(page && { ...page, isOpen: false });
  };
  const setOptions = (next: Options, onDone?: OnAnswer): void =>
    send({ type: 'set-options', options: next }, (answer) => {
      onAnswer(answer);
      onDone?.(answer);
    });
  // Players other than the host can edit only their own name and piece in the set-up menu. Selecting any other item
  // resends the unchanged game options, so that the lobby refuses them with a message saying who may change them.
  const readOnly = ({ id, label, value, seat }: MenuItem): MenuItem => ({
    ...{ id, label, value, seat },
    onSelect: () => setOptions(options),
  });

  const remarks = room.board?.remarks ?? [];
  const remarksItem: MenuItem = {
    id: 'remarks',
    label: `  ${formatCount(remarks.length, 'remark')} on this board`,
    isWarning: true,
    about: 'See what is wrong or doubtful in its files.',
    onSelect: () => open('remarks'),
  };
  const gameOptions = optionItems(game.options, room, field, setOptions, ({ flag }) => open(flag)).flatMap((item) =>
    item.id === boardFlagOf(game) && remarks.length > 0 ? [item, remarksItem] : item,
  );
  const privateItem = switchItem(
    {
      id: 'private',
      label: 'Private',
      about: 'A private table is not listed. Only its invitation and its code lead to it.',
    },
    room.isPrivate,
    (isPrivate) => run({ type: 'set-private', isPrivate }),
  );
  const items: MenuItem[] = [
    {
      id: 'start',
      label: isHost ? 'Start the game' : `Waiting for ${room.hostName ?? 'the host'} to start`,
      about: `${way.name}. ${describeWay(way)}`,
      onSelect: () => run({ type: 'start' }),
    },
    ...wayItems(room, run, () => open('way')),
    ...seatItems({ room, field, send, run, onPerson: (name) => setPerson({ name }) }),
    ...(isLocal ? [] : [timerItem(room, run)]),
    ...gameOptions,
    ...(isLocal || room.isAtHome ? [] : [privateItem]),
  ];
  const lists = game.options.filter((option): option is ListOption => option.kind === 'switches');
  const forGuest = (item: MenuItem): MenuItem => {
    if (seats[item.seat ?? -1]?.isMine || ['start', ...lists.map(({ flag }) => flag)].includes(item.id)) return item;
    return { ...readOnly(item), about: item.id === 'way' ? item.about : undefined };
  };
  const preview = (id: string | undefined): ReactElement => (
    <SetupPicture room={room} seat={items.find((item) => item.id === id)?.seat} />
  );

  const close = (): void => setPerson(null);
  if (person !== null) return <PersonMenu {...{ snapshot, send, room, person }} onDone={close} onBack={close} />;
  const openId = page?.isOpen ? page.id : undefined;
  if (openId === 'remarks') return <RemarksPage remarks={remarks} onClose={closePage} />;
  if (openId === 'way' && isHost) {
    const { title, ways } = familyOf(game);
    const choose = (next: Way): void => send(chooseWay(next), (answer) => (answer.ok ? closePage() : onAnswer(answer)));
    return (
      <WaysScreen
        {...{ title, problem }}
        ways={[...new Set([...ways, way])]}
        preferred={way}
        refusalOf={(one) => refusalOf(one, room)}
        onChoose={choose}
        onMove={clear}
        onBack={closePage}
      />
    );
  }
  const list = lists.find(({ flag }) => flag === openId);
  if (list !== undefined)
    return (
      <SwitchesPage
        key={game.id}
        {...{ room, problem }}
        option={list}
        onChange={setOptions}
        onMove={clear}
        onBack={closePage}
      />
    );

  const score = describeScore(room);
  const title = describeGame(room);
  const goal = game.text.goal(options);
  // The game's goal goes in the title bar if it fits, to leave more rows for the options and the invitation.
  const isGoalInTitle = title.length + goal.length + 2 <= pageWidth(columns);
  return (
    <Menu
      {...{ game, field, problem, title }}
      firstId={page?.id}
      backLabel={isLocal ? undefined : 'leave'}
      itemHeight={isLocal && rows >= SPACED_FROM_ROWS ? 2 : 1}
      onMove={clear}
      note={isGoalInTitle ? goal : undefined}
      intro={[...(isGoalInTitle ? [] : [goal]), ...(score === null ? [] : [`${score}.`])]}
      aside={asideFor(aside, link, preview)}
      items={[...requestItems(room, run), ...(isHost ? items : items.map(forGuest)), ...menuItems]}
      keys={{ back: menuItems.at(-1)?.onSelect }}
    >
      {invitation}
    </Menu>
  );
}

/** Returns what the set-up menu shows beside its items: the chat, else the link's QR code, else the game's preview. */
function asideFor(
  chat: ReactNode,
  link: string | undefined,
  preview: (id: string | undefined) => ReactNode,
): MenuAside {
  if (chat !== undefined) return { listWidth: 41, render: () => chat };
  if (link === undefined) return { listWidth: 43, render: (_game, id) => preview(id) };
  return { listWidth: 41, isTall: true, render: (_game, id) => <LinkQrCode link={link} fallback={preview(id)} /> };
}

/** Renders a page that lists the errors and warnings found in a custom board's files. */
function RemarksPage(props: { readonly remarks: readonly string[]; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const rows = props.remarks.flatMap((remark) => [...textRows(asSentence(remark), width, theme.text), null]);
  return <Pager title="Remarks on this board" rows={rows} onClose={props.onClose} />;
}
