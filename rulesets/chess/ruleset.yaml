title: Nomic Chess
summary: >-
  Chess for two, until you agree otherwise. After any move, propose that knights
  also step like kings, or that castling is abolished. Your opponent accepts or vetoes.
credit: The laws of chess in our own words, with amendment in the style of Nomic Chess.
guide:
  - The first player is White and the second is Black.
  - Tap a piece to see where it can go, tap one of those squares, and confirm. To castle, move the king.
  - After your move, and before the reply, you may propose one change to the rules. Your opponent accepts or vetoes it.
  - Each piece has a rule of its own. To change how a piece moves, amend its rule and add or remove a way of moving.
  - Checkmate wins, unless you change that too.
