import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import type { AnyGame } from '../../../games/catalog.ts';
import { useIsEarly } from '../../hooks/use-is-early.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { dispatch, type Handlers } from '../../keymap.ts';
import { FieldFooter, Footer, type FooterLabels } from '../controls/footer.tsx';
import { Help } from '../controls/help.tsx';
import type { Tool } from '../touch/toolbar.tsx';
import { Pane } from './pane.tsx';

/** Provides key bindings that apply on every screen inside the provider, such as opening a shared room's chat. */
export const SharedKeysContext = createContext<Handlers>({});

interface Props {
  readonly keys: Handlers;
  readonly labels?: FooterLabels;
  /** Buttons for a touch screen's toolbar, besides those that stand for keys. */
  readonly tools?: readonly Tool[];
  /** The game whose rules the screen's help page shows. */
  readonly game?: AnyGame;
  /** The screen's text field. While the field is open, the screen's key bindings are disabled. */
  readonly field?: TextField;
  /** Identifies what Enter would choose. An Enter that was pressed before this, or the screen, arrived does nothing. */
  readonly selection?: string;
  /** The screen's content, which fills every row above the footer. */
  readonly children: ReactNode;
}

/** Renders a whole screen with a footer. One set of key handlers drives its input, its footer and its help page. */
export function Screen({ keys, labels, tools, game, field, selection, children }: Props): ReactElement {
  const [isHelping, setHelping] = useState(false);
  const question = field?.question ?? null;
  // On a touch screen, the help page has only the rules.
  const hasHelp = !useIsTouch() || game !== undefined;
  const handlers = { ...useContext(SharedKeysContext), ...keys, help: hasHelp ? () => setHelping(true) : undefined };
  const isEarly = useIsEarly(selection);
  const confirm = keys.confirm && ((key: string): void => void (isEarly() || keys.confirm?.(key)));
  useKeys((key) => !isHelping && question === null && dispatch({ ...handlers, confirm }, key));

  return (
    <>
      <Pane isHidden={isHelping} field={field} reservedRows={1}>
        {children}
      </Pane>
      {isHelping && <Help keys={handlers} game={game} onClose={() => setHelping(false)} />}
      {!isHelping && question === null && <Footer keys={handlers} labels={labels} tools={tools} />}
      {field?.question && <FieldFooter field={field} />}
    </>
  );
}
