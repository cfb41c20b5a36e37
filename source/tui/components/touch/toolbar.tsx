import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import { at } from '../../../core/lists.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';
import { Pane } from '../layout/pane.tsx';
import { stretch, TouchButton, touchWidthOf } from './touch-button.tsx';

/** The most buttons that the toolbar has room for, whichever way a phone is held. With more, it has two pages. */
const MAX_TOOLS = 6;

/** The width of the toolbar at the side of a phone that is held sideways. */
const SIDE_WIDTH = 10;

/** A button of the toolbar. */
export interface Tool {
  readonly label: string;
  /** Whether the button is highlighted as the one that the screen asks for. */
  readonly isMain?: boolean;
  run(): void;
}

const ToolbarContext = createContext<(tools: readonly Tool[]) => void>(() => undefined);

/** Lays out a touch screen: the app, and a toolbar below it or at its side, which takes the place of the footer. */
export function ToolbarLayout(props: { readonly isUpright: boolean; readonly children: ReactNode }): ReactElement {
  const { isUpright, children } = props;
  const theme = useTheme();
  const { columns } = useViewport();
  const [all, setTools] = useState<readonly Tool[]>([]);
  const [showsRest, setShowsRest] = useResettingState(all.length, false);
  const more: Tool = { label: 'More', run: () => setShowsRest(!showsRest) };
  const page = showsRest ? all.slice(MAX_TOOLS - 1) : all.slice(0, MAX_TOOLS - 1);
  const tools = all.length > MAX_TOOLS ? [...page, more] : all;
  const widths = stretch(
    tools.map(({ label }) => touchWidthOf(label)),
    columns - 1,
  );
  const toolbar = (
    <Box flexDirection={isUpright ? 'row' : 'column-reverse'} flexShrink={0}>
      {keyed(tools).map(([place, { label, isMain, run }]) => (
        <TouchButton
          key={place}
          label={label}
          width={isUpright ? at(widths, place) : SIDE_WIDTH}
          style={isMain ? theme.selected : { ...theme.text, backgroundColor: theme.backgrounds.raised }}
          meaning={`${tools.length} ${label}`}
          onClick={run}
        />
      ))}
    </Box>
  );
  return (
    <Box flexDirection={isUpright ? 'column' : 'row'} flexShrink={0}>
      <ToolbarContext value={setTools}>
        <Pane {...(isUpright ? { reservedRows: TARGET.height } : { reservedColumns: SIDE_WIDTH })}>{children}</Pane>
      </ToolbarContext>
      {toolbar}
    </Box>
  );
}

/** Puts buttons in the toolbar for as long as the screen that renders this has the focus. It draws nothing itself. */
export function Tools({ tools }: { readonly tools: readonly Tool[] }): null {
  const setTools = useContext(ToolbarContext);
  const { isActive } = useViewport();
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    setTools(tools);
    return () => setTools([]);
  }, [tools, isActive, setTools]);
  return null;
}
