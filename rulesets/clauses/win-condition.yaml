title: A way to win
group: Winning
about: A player wins as soon as something is true of them. A rule that allows no other goal will stop it.
needs: { win: a way to name a winner }
form:
  condition: { label: A player wins when, is: condition, initial: that player has at least 100 points, those: [player] }
text: A player wins as soon as {condition}. Players who get there together share the win.
sentences: |
  Whenever it becomes true of a player that {condition}, the game is won by the players for whom {condition} and that player is not among the past winners.
