title: Abstaining
group: Voting
about: A player can stay out of a vote without holding it up. A rule that makes everyone vote has to allow for it.
needs: { excused: votes to be counted, have-voted: voting }
text: Instead of voting on a proposal, a player may abstain. The vote is then decided as if they were not a voter, unless they vote after all.
sentences: |
  Each proposal has a list of players called “abstainers”.

  A player may “abstain”:
  - They choose a proposal.
  - Only if the proposal's status is “open”, or else they are told “There is no vote under way on {the proposal}.”.
  - Only if the player is not among (the players who have voted on the proposal) and the player is not among the proposal's abstainers, or else they are told “You have already had your say.”.
  - The player is added to the proposal's abstainers.
  - The votes on the proposal are counted if they are all in.

  When the votes on a proposal are counted, the proposal's abstainers become the proposal's abstainers except (the players who have voted on the proposal).
  When a proposal's status changes, if the new value is “debate”, the proposal's abstainers are emptied.

  To work out whether a player is excused from voting on a proposal, if the player is among the proposal's abstainers, the answer is yes.
