import { useContext, useReducer } from 'react';
import { TerminalContext } from '../../../terminal/context.ts';
import { type MenuItem, switchItem } from '../../components/controls/menu-item.ts';

/** Returns a menu item for each way in which this device tells its player that it is their turn. */
export function useAlertItems(): MenuItem[] {
  const { alerts, ringBell } = useContext(TerminalContext);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return alerts.map(({ label, isOn, turn }) =>
    switchItem({ id: label, label, about: 'It tells you when it is your turn.' }, isOn(), (next) => {
      turn(next);
      if (next) ringBell();
      redraw();
    }),
  );
}
