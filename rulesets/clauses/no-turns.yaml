title: Play without turns
group: Time and turns
about: Anyone can propose at any time. Amend the rule about turns with this.
needs: { out-of-turn: proposals, proposal-limit: a limit on open proposals }
form:
  limit: { label: Open proposals allowed to each, is: number, initial: 3, knowing: { player: player } }
text: Any player may make a proposal at any time. The most that one player may have open at once is {limit}.
sentences: |
  To work out whether a player can propose out of turn, the answer is yes.
  To work out the most open proposals allowed to a player, the answer is {limit}.
