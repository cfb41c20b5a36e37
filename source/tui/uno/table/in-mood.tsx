import { type ReactElement, type ReactNode, useMemo } from 'react';
import { ThemeContext, useTheme } from '../../hooks/use-theme.ts';
import { type Mood, themeInMood } from '../../theme.ts';

/** Gives its children the theme of a mood, or leaves the theme as it is if there is none. */
export function InMood({
  mood,
  children,
}: {
  readonly mood: Mood | undefined;
  readonly children: ReactNode;
}): ReactElement {
  const outer = useTheme();
  const theme = useMemo(() => (mood === undefined ? outer : themeInMood(outer, mood)), [outer, mood]);
  return <ThemeContext value={theme}>{children}</ThemeContext>;
}
