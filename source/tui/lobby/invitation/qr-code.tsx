import { type ReactElement, type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { halfBlockCell, type Mark, Picture } from '../../components/text/picture.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';

/** The QR quiet zones to try, in modules. The QR standard requires four, but phone cameras manage with one. */
const MARGINS = [4, 3, 2, 1];

const LIGHT = '#ffffff';
const DARK = '#000000';

interface Props extends BoxSize {
  readonly text: string;
  /** What to render instead if the QR code does not fit. */
  readonly fallback: ReactNode;
}

/** Renders a QR code with two modules per terminal cell, and the widest quiet zone that fits. */
export function QrCode({ text, width, height, fallback }: Props): ReactElement {
  const { isPainted } = useTheme();
  const { data, size } = useMemo(() => encode(text, { border: 0 }), [text]);
  const margin = MARGINS.find((one) => size + 2 * one <= Math.min(width, 2 * height));
  if (margin === undefined) return <>{fallback}</>;
  const side = size + 2 * margin;
  const colorAt = (x: number, y: number): string => (data[y - margin]?.[x - margin] ? DARK : LIGHT);
  const markAt = (x: number, y: number): Mark => {
    const [upper, lower] = [colorAt(x, 2 * y), colorAt(x, 2 * y + 1)];
    // Draw the QR code with background colours if the theme has them, because block characters can leave gaps between
    // rows. Otherwise, draw the code's white squares as block characters in the terminal's text colour. If that colour
    // is dark, the code comes out inverted, but cameras can read inverted codes too.
    if (isPainted) return halfBlockCell(upper, lower);
    return { text: ' ▀▄█'.charAt(Number(upper === LIGHT) + 2 * Number(lower === LIGHT)) };
  };
  return <Picture width={side} height={Math.ceil(side / 2)} markAt={markAt} />;
}
