import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import type { AnyGame } from '../../games/catalog.ts';
import { useKeys } from '../hooks/use-keys.ts';
import type { TextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { bindingsOf, dispatch, type Handlers, TERMINAL_KEYS } from '../keymap.ts';
import { flow, paragraph } from '../text/block.ts';
import { bold, dim, fit, type Line, line, styled } from '../text/line.ts';
import { ACCENT } from '../theme.ts';
import { Footer, type Labels } from './footer.tsx';
import { Lines } from './lines.tsx';
import { Pager } from './pager.tsx';
import { Pane } from './pane.tsx';

/** Keys that every screen below has, such as the chat of a shared table. */
export const SharedKeys = createContext<Handlers>({});

interface Props {
  readonly keys: Handlers;
  readonly labels?: Labels;
  /** The game whose rules the help gives. */
  readonly game?: AnyGame;
  /** A text field. While it is open, the screen's own keys rest. */
  readonly field?: TextField;
  /** Fills all rows but the footer's. */
  readonly children: ReactNode;
}

/** A whole screen. Its one set of handlers drives the keys, the footer and the help. */
export function Screen({ keys, labels, game, field, children }: Props): ReactElement {
  const { columns } = useViewport();
  const [isHelping, setHelping] = useState(false);
  const question = field?.question ?? null;
  const handlers = { ...useContext(SharedKeys), ...keys, help: () => setHelping(true) };
  useKeys((input, key) => !isHelping && question === null && dispatch(handlers, input, key));

  const steps = question?.isAmount === true && line(bold('↑↓'), dim(' by 10  '));
  return (
    <>
      <Pane isHidden={isHelping} isFrozen={question !== null} reservedRows={1}>
        {children}
      </Pane>
      {isHelping && (
        <Pager title="Help" lines={helpLines(handlers, game, columns - 2)} onClose={() => setHelping(false)} />
      )}
      {!isHelping && question === null && <Footer keys={handlers} labels={labels} />}
      {question !== null && (
        <Lines
          lines={[line(dim(' Type, then  '), steps, bold('Enter'), dim(' done  '), bold('Esc'), dim(' cancel'))]}
          width={columns}
        />
      )}
    </>
  );
}

/** The rules of a game, a paragraph at a time. */
export function rulesLines(game: AnyGame, width: number): Line[] {
  return [
    styled(ACCENT, `Rules of ${game.title}`),
    ...game.manual.flatMap((text) => [...paragraph(text, Math.min(width, 100)), []]),
  ];
}

function helpLines(handlers: Handlers, game: AnyGame | undefined, width: number): Line[] {
  const bindings = bindingsOf(handlers).map(([, binding]) => binding);
  const brief = bindings.flatMap(({ keys, footer }) =>
    footer?.[0].length === 1 && keys[0] !== '?' ? [line(bold(footer[0]), ` ${footer[1]}`)] : [],
  );
  return [
    ...(game === undefined
      ? []
      : [
          line('The arrows and Enter do it all. Every key is listed below.'),
          ...flow(brief, width, '  '),
          [],
          ...rulesLines(game, width),
        ]),
    styled(ACCENT, 'Keys'),
    ...[...bindings, ...TERMINAL_KEYS].map(({ keys, about }) => line(fit(bold(keys.join(' ')), 10), about)),
  ];
}
