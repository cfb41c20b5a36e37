import { type ReactElement, useState } from 'react';
import { LEVELS, type Level, type PlayerConfig } from '../../core/game.ts';
import type { Wish } from '../../local/local-play.ts';
import { checkName, isDefaultName, MAX_NAME_LENGTH, newBot, newPerson, seatsRefusal } from '../../match/players.ts';
import { Menu, type MenuItem, menuHeading } from '../components/menu.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { dim, line, styled } from '../text/line.ts';
import { seatColor } from '../theme.ts';
import { optionItems } from './option-items.ts';
import { cycleItem } from './preference-items.ts';

const KINDS: readonly (Level | 'person')[] = ['person', ...LEVELS];

interface Props {
  readonly wish: Wish;
  /** Starts the game. Returns why it cannot, or null. */
  onStart(wish: Wish): string | null;
  onBack(): void;
}

/** Asks who plays, and with which options. It opens on "Start", so that Enter takes what is offered. */
export function SetupScreen({ wish: offered, onStart, onBack }: Props): ReactElement {
  const { columns } = useViewport();
  const [wish, setWish] = useState(offered);
  const [problem, setProblem] = useResettingState<string | null>(wish, null);
  const field = useTextField();
  const { game, players, options } = wish;

  const seat = (next: readonly PlayerConfig[]): void => {
    const reason = seatsRefusal(game, next.length);
    if (reason === null) setWish({ ...wish, players: next });
    else setProblem(reason);
  };
  const playerItem = ({ name, bot }: PlayerConfig, index: number): MenuItem => {
    const id = `player ${index}`;
    const others = players.toSpliced(index, 1);
    const become = (kind: Level | 'person'): void => {
      if (kind === 'person') seat(players.with(index, newPerson(others)));
      else seat(players.with(index, bot === null ? newBot(kind, others) : { name, bot: kind }));
    };
    const rename = (): void =>
      field.ask({
        id,
        initial: isDefaultName(name) ? '' : name,
        maxLength: MAX_NAME_LENGTH,
        answer: (text) => {
          const checked = checkName(
            text || name,
            others.map((other) => other.name),
          );
          if (checked.ok) seat(players.with(index, { name: checked.value, bot }));
          return checked.ok ? null : checked.reason;
        },
      });
    const value = line(styled({ color: seatColor(index) }, name), dim(bot === null ? ', a person' : `, ${bot} bot`));
    const about = 'Enter types a name. ←→ makes it a person, or an easy, normal or hard bot.';
    return {
      ...cycleItem({ id, label: `Seat ${index + 1}`, value, about }, KINDS, bot ?? 'person', become),
      onSelect: rename,
      onRemove: () => seat(others),
    };
  };
  const resize = (by: number): void => seat(by > 0 ? [...players, newBot('normal', players)] : players.slice(0, -1));

  const items: MenuItem[] = [
    { id: 'start', label: 'Start the game', onSelect: () => setProblem(onStart(wish)) },
    {
      id: 'players',
      label: 'Players',
      value: String(players.length),
      about: `From ${game.seats.min} to ${game.seats.max}, at this keyboard or played by bots.`,
      onStep: resize,
      onSelect: () => resize(1),
    },
    ...players.map(playerItem),
    ...optionItems(game.options, options, field, (next) => setWish({ ...wish, options: next })),
    { id: 'back', label: 'Back', onSelect: onBack },
  ];
  return (
    <Menu
      game={game}
      heading={menuHeading(game.title, columns, game.goal(options))}
      items={items}
      problem={problem}
      onMove={() => setProblem(null)}
      field={field}
      keys={{ back: onBack }}
    />
  );
}
