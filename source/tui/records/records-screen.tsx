import { type ReactElement, type ReactNode, useState } from 'react';
import { asSentence, formatCount } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import type { RecordsPage } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { FEATURED } from '../../lobby/protocol/wording/main-menu.ts';
import { ABOUT_LEADERS, ABOUT_RATINGS, ratingIn, soloFacts } from '../../lobby/protocol/wording/record-words.ts';
import type { PersonSummary } from '../../records/summary.ts';
import { Menu } from '../components/controls/menu.tsx';
import { cycleItem, type MenuItem, switchItem } from '../components/controls/menu-item.ts';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { FactsCard, HeadToHeadCard, RuleSetCard } from './record-cards.tsx';

const NO_GAMES = 'Finish a game, and your rating starts here.';

/** An item of the records' menu, with the card that is shown beside it. */
type Section = MenuItem & { readonly card?: ReactNode };

interface Props {
  readonly records: RecordsPage;
  readonly send: Send;
  /** Opens the list of finished games, which only a player's own machine has. */
  readonly onReplays?: () => void;
  onBack(): void;
}

/** Renders one person's records at a time, as a menu of sections beside the selected section's card. */
export function RecordsScreen({ records, send, onReplays, onBack }: Props): ReactElement {
  const { people, solo, leaders } = records;
  const { columns } = useViewport();
  const [chosen, choose] = useState(0);
  const { problem, onAnswer, clear } = useRefusal();
  const person = people[chosen];
  const chooser = {
    id: 'person',
    label: 'Player',
    value: person?.name,
    about: 'People on this machine go by their names.',
  };
  const listing = {
    id: 'listed',
    label: 'Be listed',
    about: 'Whether your name and rating may be shown among the leaders.',
  };
  const sections: Section[] = [
    ...(people.length > 1 ? [cycleItem(chooser, [...people.keys()], chosen, choose)] : []),
    ...(person === undefined ? [] : sectionsOf(person)),
    ...(solo === null ? [] : [shown('Daily and puzzles', <FactsCard lead={[]} facts={soloFacts(solo)} />)]),
    ...(leaders?.lists ?? []).map(({ gameId, people: best }) => {
      const { title } = gameById(gameId);
      const facts = best.map(({ name, rating }, place) => ({ label: `${place + 1}. ${name}`, text: `${rating}` }));
      return { ...shown(`Leaders: ${title}`, <FactsCard lead={[title]} facts={facts} />), about: ABOUT_LEADERS };
    }),
    ...(leaders === null || person === undefined
      ? []
      : [switchItem(listing, leaders.isListed, (isListed) => send({ type: 'set-listed', isListed }, onAnswer))]),
    ...(onReplays ? [{ id: 'replays', label: 'Replay or review a game', onSelect: onReplays }] : []),
    { id: 'back', label: 'Back', onSelect: onBack },
  ];
  const usual = sections.find(({ card }) => card !== undefined)?.card;
  return (
    <Menu
      title={person === undefined ? 'Records' : `Records of ${person.name}`}
      note={person && `${formatCount(person.games, 'game')}, ${person.wins} won`}
      intro={records.problem === null ? (person === undefined ? [NO_GAMES] : []) : [asSentence(records.problem)]}
      items={sections}
      game={FEATURED}
      aside={{
        listWidth: columns < 76 ? 28 : 34,
        render: (_game, id) => sections.find((section) => section.id === id)?.card ?? usual,
      }}
      problem={problem}
      onMove={clear}
      keys={{ back: onBack }}
    />
  );
}

function sectionsOf(person: PersonSummary): Section[] {
  const { ruleSets, opponents, bests } = person;
  return [
    ...ruleSets.map((ruleSet) => {
      const game = gameById(ruleSet.gameId);
      const about = ruleSet.rivals.length > 0 ? ABOUT_RATINGS : undefined;
      return {
        ...shown(game.title, <RuleSetCard ruleSet={ruleSet} />),
        value: ratingIn(ruleSet)?.toString(),
        about,
        game,
      };
    }),
    ...(opponents.length === 0 ? [] : [shown('Head to head', <HeadToHeadCard person={person} />)]),
    ...(bests.length === 0 ? [] : [shown('Personal bests', <FactsCard lead={[]} facts={bests} />)]),
  ];
}

/** Returns a section that has nothing to open, since selecting it shows its card. */
function shown(label: string, card: ReactNode): Section {
  return { id: label, label, card, onSelect: () => undefined };
}
