title: While this card is in play
group: Cards
about: For a Thing. What each copy does for the player who has it in front of them.
needs: { copies-in-play: cards to be played, turn-begun: turns }
form:
  does:
    label: At the start of your turn
    initial: gain
    options:
      gain: { label: You gain points, says: "you gain {points} points", means: "the player gains {points} points" }
      draw:
        {
          label: You draw cards,
          says: "you draw {cards} from the deck",
          means: "the player draws {cards} from the deck",
        }
  points: { label: Points, is: number, initial: 2, knowing: { player: player } }
  cards: { label: Cards, is: number, initial: 1, knowing: { player: player } }
text: At the start of your turn, if this card is in front of you, {does}.
sentences: |
  When a player's turn begins:
  - (the copies of this rule in front of the player) times over, {does}.
