import { createContext, useContext } from 'react';
import { type Theme, themeFor } from '../theme.ts';

/** Gives the screens below it their colours. */
export const ThemeContext = createContext<Theme>(themeFor({ colors: 'true', glyphs: 'unicode' }));

/** The colours for the terminal that the caller is drawn on. */
export function useTheme(): Theme {
  return useContext(ThemeContext);
}
