title: Secret ballots
group: Voting
about: Only the totals are told. A rule that rewards a way of voting does not see secret ballots.
needs: { ballot: voting, count-votes: votes to be counted }
text: >-
  Players vote in secret, except on transmuting a rule. Everyone can see who has voted, but only the totals are ever
  told. A ballot can be changed until the last one is in.
sentences: |
  Each proposal secretly has a list of players called “secret supporters”.
  Each proposal secretly has a list of players called “secret opponents”.

  A player may not vote if it is the player's own doing and the proposal's kind is not “transmute”, and they are told “Vote in secret instead.”.

  A player may “vote in secret”:
  - They choose a proposal.
  - They secretly choose one of “for, against” as the “ballot”.
  - With the first of each choice, this says yes to what they chose.
  - The game waits for the players for whom there are some (proposals for which that proposal's status is “open” and that player is among (the voters on that proposal) and the ballot of that player on that proposal is not “for” and the ballot of that player on that proposal is not “against”) to do so.
  - Only if the proposal's status is “open”, or else they are told “There is no vote under way on {the proposal}.”.
  - Only if the proposal's kind is not “transmute”, or else they are told “Votes on transmuting a rule are open.”.
  - The player is removed from the proposal's secret supporters.
  - The player is removed from the proposal's secret opponents.
  - If the ballot is “for”, the player is added to the proposal's secret supporters.
  - Otherwise, the player is added to the proposal's secret opponents.
  - Everyone is told “{the player} votes in secret on {the proposal}.”.
  - The player is secretly told “Your ballot is {the ballot} {the proposal}.”.
  - The votes on the proposal are counted if they are all in.

  When a proposal's status changes, if the new value is “debate”:
  - The proposal's secret supporters are emptied.
  - The proposal's secret opponents are emptied.

  To work out the ballot of a player on a proposal:
  - If the player is among the proposal's secret supporters, the answer is “for”.
  - If the player is among the proposal's secret opponents, the answer is “against”.
