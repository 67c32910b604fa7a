title: An end to the game
group: Winning
about: The game ends at some point, and whoever has the most of something wins.
needs: { win: a way to name a winner, look-for-winner: a way to name a winner }
form:
  condition: { label: The game ends when, is: condition, initial: the count of proposals made is at least 30 }
  measure: { label: The winner has the most, is: unit, initial: points }
text: The game ends as soon as {condition}. Whoever then has the most {measure} wins, and a tie is shared.
sentences: |
  Whenever it becomes true that {condition}, the game is won by the players with the highest {measure}.
  When a doubt over winning is settled, if {condition} and there are no winners and there are no past winners, the game is won by the players with the highest {measure}.
