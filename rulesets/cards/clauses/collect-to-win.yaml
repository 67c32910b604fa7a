title: Collect this card to win
group: Cards
about: For a Thing. Whoever has enough copies of it in play wins.
needs: { copies-in-play: cards to be played, win: a way to name a winner }
form:
  copies: { label: Copies needed, is: numeral, initial: 3, min: 1 }
text: If you have {copies} of this card in front of you, you win.
sentences: |
  Whenever it becomes true of a player that (the copies of this rule in front of that player) is at least {copies}, the game is won by the player.
