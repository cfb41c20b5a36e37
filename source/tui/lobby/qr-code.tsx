import { type ReactElement, type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { type Mark, Picture, twoPixels } from '../components/text/picture.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';

/** The standard asks for four modules of white around a code. Cameras manage with one. */
const MARGINS = [4, 3, 2, 1];

const LIGHT = '#ffffff';
const DARK = '#000000';

interface Props extends BoxSize {
  readonly text: string;
  /** Shown if the code does not fit. */
  readonly fallback: ReactNode;
}

/** A QR code, two modules to a cell, with as wide a margin as there is room for. */
export function QrCode({ text, width, height, fallback }: Props): ReactElement {
  const { isPainted } = useTheme();
  const { data, size } = useMemo(() => encode(text, { border: 0 }), [text]);
  const margin = MARGINS.find((one) => size + 2 * one <= Math.min(width, 2 * height));
  if (margin === undefined) return <>{fallback}</>;
  const side = size + 2 * margin;
  const colorAt = (x: number, y: number): string => (data[y - margin]?.[x - margin] ? DARK : LIGHT);
  const markAt = (x: number, y: number): Mark => {
    const [upper, lower] = [colorAt(x, 2 * y), colorAt(x, 2 * y + 1)];
    // Fills leave no gaps between rows. Without them the light modules are text, and cameras read a code that is inverted too.
    if (isPainted) return twoPixels(upper, lower);
    return { text: ' ▀▄█'.charAt(Number(upper === LIGHT) + 2 * Number(lower === LIGHT)) };
  };
  return <Picture width={side} height={Math.ceil(side / 2)} markAt={markAt} />;
}
