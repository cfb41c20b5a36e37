import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { Buttons, countButtonRows } from '../components/controls/buttons.tsx';
import { FieldText } from '../components/controls/field-text.tsx';
import { Tools } from '../components/touch/toolbar.tsx';
import type { TextField } from '../hooks/use-text-field.ts';
import { TARGET } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { ChatPane } from './chat-pane.tsx';
import { REACTIONS } from './reactions.ts';

interface Props {
  readonly room: RoomSnapshot;
  readonly field: TextField;
  onReact(text: string): void;
}

/** Renders the chat of a touch screen: its history, a button for each reaction, and the field for a message. */
export function ChatPage({ room, field, onReact }: Props): ReactElement {
  const { columns: width, rows } = useViewport();
  const reactions = Object.values(REACTIONS).map((label) => ({ label, run: () => onReact(label) }));
  const groups =
    countButtonRows(reactions, width - 1, true) > 1 ? [reactions.slice(0, 3), reactions.slice(3)] : [reactions];
  const height = rows - 1 - (groups.length + 1) * TARGET.height;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <ChatPane messages={room.chat} names={room.names} isTyping {...{ width, height, onReact }} />
      <Buttons groups={groups} selected={undefined} width={width - 1} maxRows={2} onChoose={({ run }) => run()} />
      <Box paddingLeft={1}>
        <FieldText field={field} width={width - 2} />
      </Box>
      <Tools
        tools={[
          { label: 'Back', run: () => field.leave(() => undefined) },
          { label: 'Send', isMain: true, run: () => field.press('Enter') },
        ]}
      />
    </Box>
  );
}
