title: A way to win
group: Winning
about: A player wins as soon as something is true of them. A rule that allows no other goal will stop it.
needs: { win: a way to name a winner, look-for-winner: a way to name a winner }
form:
  condition: { label: A player wins when, is: condition, initial: that player has at least 100 points, those: [player] }
text: A player wins as soon as {condition}. Players who get there together share the win.
sentences: |
  Whenever it becomes true of a player that {condition}:
  - Let the “leaders” be the players for whom {condition} and that player is not among the past winners.
  - If there are some (the leaders) and there are no winners, the game is won by the leaders.
  When a doubt over winning is settled:
  - Let the “leaders” be the players for whom {condition} and that player is not among the past winners.
  - If there are some (the leaders) and there are no winners, the game is won by the leaders.
