import { createContext, useContext } from 'react';
import { type Theme, themeFor } from '../theme.ts';

/** Provides the colour theme to all the components inside it. */
export const ThemeContext = createContext<Theme>(themeFor({ colors: 'true', glyphs: 'unicode' }));

/** Returns the colour theme for the terminal that the component is drawn on. */
export function useTheme(): Theme {
  return useContext(ThemeContext);
}
