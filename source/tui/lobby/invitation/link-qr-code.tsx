import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { at, wrapAround } from '../../../core/lists.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import { Page, pageWidth } from '../../components/layout/page.tsx';
import { Screen } from '../../components/layout/screen.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

// The QR encoder is loaded lazily, so that local games, which have no invitation link, start faster.
const QrCode = lazy(async () => ({ default: (await import('./qr-code.tsx')).QrCode }));

/** Renders a link's QR code in the space that the layout has left over, or the fallback if the code does not fit. */
export function LinkQrCode({ link, fallback }: { readonly link: string; readonly fallback: ReactNode }): ReactElement {
  return (
    <LeftoverSpace>
      {(size) => (
        <Suspense>
          <QrCode text={link} {...size} fallback={fallback} />
        </Suspense>
      )}
    </LeftoverSpace>
  );
}

/** Renders a page with the QR code of one of a room's invitation links. The arrow keys switch between links. */
export function QrCodePage({ links, onClose }: { readonly links: readonly string[]; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const [shown, setShown] = useState(0);
  const link = at(links, wrapAround(shown, links.length));
  const step = (by: number): (() => void) | undefined => (links.length > 1 ? () => setShown(shown + by) : undefined);
  const tooSmall = (
    <Paragraph {...theme.warning} width={width}>
      The QR code needs a taller window.
    </Paragraph>
  );
  return (
    <Screen
      keys={{ left: step(-1), right: step(1), confirm: onClose, back: onClose }}
      labels={{ left: 'network', confirm: 'close' }}
    >
      <Page title="Scan this with a phone's camera">
        <LinkQrCode link={link} fallback={tooSmall} />
        <Paragraph {...theme.accent} width={width} isCentered>
          {link}
        </Paragraph>
      </Page>
    </Screen>
  );
}
