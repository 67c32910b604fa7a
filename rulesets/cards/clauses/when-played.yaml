title: When this card is played
group: Cards
about: Something that happens once, each time that anyone plays this card.
needs: { play-card: cards to be played }
form:
  does:
    label: What happens
    initial: gain
    options:
      gain: { label: You gain points, says: "you gain {points} points", means: "the player gains {points} points" }
      lose:
        {
          label: A target loses points,
          says: "the target loses {points} points",
          means: "the target loses {points} points",
        }
      draw:
        {
          label: You draw cards,
          says: "you draw {cards} from the deck",
          means: "the player draws {cards} from the deck",
        }
      discard:
        {
          label: A target discards a card,
          says: the target discards a card at random,
          means: the target discards a card at random,
        }
      steal:
        {
          label: You steal a card,
          says: you steal a card from the target,
          means: the player steals a card from the target,
        }
      miss: { label: A target misses a turn, says: the target misses a turn, means: the target misses a turn }
  points: { label: Points, is: number, initial: 5, knowing: { player: player } }
  cards: { label: Cards, is: number, initial: 2, knowing: { player: player } }
text: When you play this card, {does}.
sentences: |
  When a card is played, if the card is this rule, {does}.
