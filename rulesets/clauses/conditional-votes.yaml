title: Conditional votes
group: Voting
about: A vote can copy or oppose another player's, or go with the majority. It gives away a secret ballot that it follows.
needs: { vote: voting, close-vote: votes to be counted }
text: >-
  Instead of voting, a player may leave an instruction: to vote as another player does, the other way from them, or
  with the majority of those who cast their own votes. Instructions are carried out, in the open, once everyone has voted
  or left one, or voting closes. One that cannot be worked out, as after a tie, is a vote against. They cannot be used on
  transmuting a rule.
sentences: |
  There is a table of “instructions”, each called an “instruction”.
  Each instruction has a player called “voter”.
  Each instruction has a proposal called “proposal”.
  Each instruction has one of “as they do, the other way, with the majority” called “way”.
  Each instruction has a player called “leader”.
  Each proposal has yes or no called “in hand”, which is not shown.

  A player may “vote on a condition”:
  - They choose a proposal.
  - They choose one of “as they do, the other way, with the majority” as the “way”.
  - They may choose a player as the “leader”.
  - Only if the proposal's status is “open”, or else they are told “There is no vote under way on {the proposal}.”.
  - Only if the proposal's kind is not “transmute”, or else they are told “On transmuting a rule, you must cast your own vote.”.
  - Only if the player is not among the players who have voted on the proposal, or else they are told “You have already voted.”.
  - Only if the way is “with the majority” or the leader is not nobody and the leader is not the player, or else they are told “Name another player to go by.”.
  - The instructions for which that instruction's proposal is the proposal and that instruction's voter is the player are removed.
  - There is a new instruction.
  - The new instruction's voter becomes the player.
  - The new instruction's proposal becomes the proposal.
  - The new instruction's way becomes the way.
  - The new instruction's leader becomes the leader.
  - The proposal is looked over.

  When a player votes, the instructions for which that instruction's proposal is the proposal and that instruction's voter is the player are removed.
  When a player leaves, the instructions for which that instruction's voter is the player are removed.
  When a proposal's status changes, if the new value is “debate”, the instructions for which that instruction's proposal is the proposal are removed.

  When the votes on a proposal are counted, if the proposal's status is “open”, the proposal is looked over.

  When the vote on a proposal is over, the instructions for which that instruction's proposal is the proposal are removed.

  Instead of it happening that voting closes early on a proposal, the proposal is worked out and voting closes on the proposal.

  For a proposal to be “looked over”:
  - Let the “silent” be (the voters on the proposal) except (the players who have voted on the proposal).
  - If it is true of all the silent that there are some (instructions for which that instruction's proposal is the proposal and that instruction's voter is that player), the proposal is worked out.

  For a proposal to be “worked out”, if the proposal is not in hand:
  - The proposal becomes in hand.
  - The instructions for which that instruction's proposal is the proposal and (that instruction's voter is among (the players who have voted on the proposal) or it is not true that that instruction's voter is still playing) are removed.
  - Let the “lead” be the number of (the players who voted for the proposal) minus the number of (the players who voted against the proposal).
  - For each of the instructions for which that instruction's proposal is the proposal and that instruction's way is “with the majority”:
    - If the lead is more than 0, that instruction's voter votes “for” on the proposal.
    - Otherwise, that instruction's voter votes “against” on the proposal.
  - The number of (instructions for which that instruction's proposal is the proposal) times over:
    - For each of the instructions for which that instruction's proposal is the proposal:
      - Let the “followed ballot” be the ballot of that instruction's leader on the proposal.
      - If the followed ballot is “for” or the followed ballot is “against”:
        - If the followed ballot is “for” and that instruction's way is “as they do” or the followed ballot is “against” and that instruction's way is “the other way”, that instruction's voter votes “for” on the proposal.
        - Otherwise, that instruction's voter votes “against” on the proposal.
  - For each of the instructions for which that instruction's proposal is the proposal, that instruction's voter votes “against” on the proposal.
  - The proposal stops being in hand.
