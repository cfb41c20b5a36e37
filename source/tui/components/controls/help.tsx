import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import type { AnyGame } from '../../../games/catalog.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { type Binding, bindingsOf, type Handlers, TERMINAL_KEYS } from '../../keymap.ts';
import type { Theme } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';
import { pageWidth } from '../layout/page.tsx';
import { textRows } from '../text/paragraph.tsx';
import { Pager } from './pager.tsx';

const KEYS_WIDTH = 13;

/** Provides the current game's rules text for the help page, since a custom board can change the amounts of money. */
export const ManualContext = createContext<() => readonly string[] | undefined>(() => undefined);

interface Props {
  readonly keys: Handlers;
  readonly game: AnyGame | undefined;
  onClose(): void;
}

/** Renders the help page: the rules of the current game, and every key binding of the current screen. */
export function Help({ keys, game, onClose }: Props): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const manual = useContext(ManualContext)();
  const { isBrowser, isTouch } = useContext(TerminalContext).capabilities;
  if (isTouch && game !== undefined) return <RulesPage game={game} onClose={onClose} />;
  const bindings = bindingsOf(keys).map(([, binding]) => binding);
  const brief = bindings.flatMap(({ keys, footer }) =>
    footer?.[0].length === 1 && keys[0] !== '?' ? [footer.join(' ')] : [],
  );
  const keyRows = ({ keys, about }: Binding): ReactNode[] =>
    textRows(about, width - KEYS_WIDTH, theme.text).map((row, place) => (
      <>
        <Cell {...theme.text} bold width={KEYS_WIDTH}>
          {place === 0 ? keys.join(' ') : ''}
        </Cell>
        {row}
      </>
    ));
  const rows = [
    ...(game === undefined
      ? []
      : [
          ...textRows('The arrows and Enter do it all. Every key is listed below.', width, theme.text),
          ...textRows(brief.join(' · '), width, theme.muted),
          null,
          ...rulesRows(game, manual, width, theme),
        ]),
    ...textRows('Keys', width, theme.accent),
    ...[...bindings, ...(isBrowser ? [] : TERMINAL_KEYS)].flatMap(keyRows),
  ];
  return <Pager title="Help" rows={rows} onClose={onClose} />;
}

/** Renders a game's rules as a scrollable page. */
export function RulesPage({ game, onClose }: { readonly game: AnyGame; onClose(): void }): ReactElement {
  const rows = rulesRows(game, useContext(ManualContext)(), pageWidth(useViewport().columns), useTheme());
  return <Pager title={game.title} rows={rows} onClose={onClose} />;
}

function rulesRows(game: AnyGame, manual: readonly string[] | undefined, width: number, theme: Theme): ReactNode[] {
  return [
    ...textRows(`Rules of ${game.title}`, width, theme.accent),
    ...(manual ?? game.text.manual()).flatMap((text) => [...textRows(text, width, theme.text), null]),
  ];
}
