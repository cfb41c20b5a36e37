import { creditorOf, type MonopolyView, phaseOf } from '../../games/monopoly/model/table.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import type { ClientProps } from '../client-props.ts';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { switchItem } from '../components/controls/menu-item.ts';
import type { GameScreens } from '../play/game-screens.ts';
import { setPreferences } from '../screens/preference-items.ts';
import { MonopolyPlayArea } from './play-area.tsx';
import { BoardPreview } from './preview.tsx';
import { heatMapLines } from './printed/heat-map.tsx';
import { WorthChart } from './race/worth-chart.tsx';
import { resultFacts } from './result-facts.ts';

const SHARED: Omit<GameScreens<MonopolyView>, 'Preview'> = {
  PlayArea: MonopolyPlayArea,
  questionOf: ({ table }) =>
    JSON.stringify([table.round, table.turn, table.doubles, table.players[table.turn]?.jailed, phaseOf(table)]),
  ResultPicture: WorthChart,
  resultFacts,
  heatMapLines,
  describeResigning: ({ table, seat }) =>
    `You are out, and all that you have goes to ${partyName(table, seat === null ? null : creditorOf(table, seat))}.${table.rules.shortGame ? ' That ends the game for everyone.' : ''}`,
};

/** The UI components and texts that are specific to Monopoly with the quick rules. */
export const quickMonopolyScreens: GameScreens<MonopolyView> = {
  ...SHARED,
  Preview: (props) => <BoardPreview {...props} isClassic={false} />,
};

/** The UI components and texts that are specific to Monopoly with the classic rules. */
export const classicMonopolyScreens: GameScreens<MonopolyView> = {
  ...SHARED,
  Preview: (props) => <BoardPreview {...props} isClassic />,
  preferenceItems,
};

function preferenceItems({ snapshot, send }: ClientProps): MenuItem[] {
  const { autoEndTurn, botOffers } = snapshot.settings;
  return [
    switchItem(
      {
        id: 'auto-end',
        label: 'End turns for me',
        about: 'In classic Monopoly, unless you have a new set to build on.',
      },
      autoEndTurn,
      (next) => setPreferences(send, { autoEndTurn: next }),
    ),
    switchItem(
      {
        id: 'bot-offers',
        label: "Bots' offers",
        about: 'Whether you are shown the trades that bots suggest. They always answer yours.',
      },
      botOffers,
      (next) => setPreferences(send, { botOffers: next }),
    ),
  ];
}
