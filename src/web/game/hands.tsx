// Hands of cards, each card with the moves that can be made with it.
import type { ReactNode } from "react";
import type { CardView, HandView, MoveView } from "../../game/views/types.ts";
import { Action } from "./actions.tsx";
import { useGame } from "./context.ts";

/** The input by which a move takes a card from one of its maker's hands. */
export function cardInputOf({ input }: MoveView): { name: string; hand: string } | undefined {
  const [name = "", schema] = Object.entries(input)[0] ?? [];
  return schema?.among === undefined ? undefined : { name, hand: schema.among };
}

function Card({ hand, card }: { hand: HandView; card: CardView }): ReactNode {
  const { view, player } = useGame();
  const actions = view.moves.flatMap((move) => {
    const taken = cardInputOf(move);
    const applies = move.available && hand.player === player && taken?.hand === hand.name;
    return applies && move.options[taken.name]?.includes(card.key)
      ? [<Action key={move.name} move={move} known={{ [taken.name]: card.key }} />]
      : [];
  });
  return (
    <li className="playing-card" aria-label={card.title}>
      <h3>{card.title}</h3>
      {card.tags.length > 0 && <p className="quiet">{card.tags.join(" · ")}</p>}
      <p className="law">{card.text}</p>
      {actions.length > 0 && <div className="actions">{actions}</div>}
    </li>
  );
}

export function Hands(): ReactNode {
  const { view, player } = useGame();
  return view.hands.map((hand) => {
    const whose = hand.player === player ? "Your" : `${hand.player}'s`;
    const heading = hand.player === null ? hand.label : `${whose} ${hand.label.toLowerCase()}`;
    return (
      hand.cards.length > 0 && (
        <section key={`${hand.player} ${hand.name}`} aria-label={heading}>
          <h2>{heading}</h2>
          <ul className="hand">
            {[...hand.cards.entries()].map(([at, card]) => (
              <Card key={`${at} ${card.key}`} hand={hand} card={card} />
            ))}
          </ul>
        </section>
      )
    );
  });
}
