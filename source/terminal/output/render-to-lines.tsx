import type { ReactElement } from 'react';
import { type Capabilities, glyphFor } from '../capabilities.ts';
import { DETACHED_TERMINAL } from '../context.ts';
import { InkApp } from '../ink/ink-app.tsx';
import { PLAIN, type Size } from './frame.ts';
import { styleChange } from './style-codes.ts';

/** Renders a React element to lines of text for printing, in a terminal's character set and, if `isStyled`, colours. */
export function renderToLines(
  picture: ReactElement,
  size: Size,
  capabilities: Capabilities,
  isStyled: boolean,
): string[] {
  const { glyphs, colors } = capabilities;
  const host = { ...DETACHED_TERMINAL, onFrame: () => undefined, onError: rethrow };
  const app = new InkApp(picture, size, isStyled ? capabilities : { ...capabilities, colors: 'none' }, host);
  const { frame } = app;
  app.close();
  return frame.map((cells) => {
    let style = PLAIN;
    let text = '';
    for (const cell of cells) {
      text += (isStyled ? styleChange(style, cell.style, colors) : '') + glyphFor(cell.text, glyphs);
      style = cell.style;
    }
    return (text + (isStyled ? styleChange(style, PLAIN, colors) : '')).trimEnd();
  });
}

function rethrow(error: unknown): never {
  throw error;
}
