title: Idle players
group: Time and turns
about: Nobody waits for a player who has gone quiet. Rules that make everyone vote or play have to allow for it.
needs: { excused: votes to be counted }
form:
  silence: { label: A player is idle after, is: duration, initial: 7 days }
  turns:
    label: Their turns are skipped
    initial: "yes"
    options:
      "yes":
        label: "Yes"
        says: ", and their turns are skipped"
        needs: { skipped: turns }
        means: |
          To work out whether a player misses their turn, if the player is idle, the answer is yes.
          Whenever it becomes true that the turn holder is idle and there are some (players for whom that player is not idle) and there are no (proposals for which that proposal's status is “open”), the turn holder is passed over.
      "no": { label: "No" }
text: A player who makes no move for {silence} is idle until they next make one. Nobody waits for an idle player's vote{turns}.
sentences: |
  Each player can be “idle”.
  A player may “say you are back” only if the player is idle, or else they are told “You are not idle.”.

  When this rule takes effect, for each of the players, that player is heard from.
  When a player joins, the player is heard from.
  When a player makes any move, the player is heard from.
  For a player to be “heard from”:
  - The player stops being idle.
  - After {silence} without this happening again, if the player is still playing:
    - The player becomes idle.
    - For each of the proposals for which that proposal's status is “open”, the votes on that proposal are counted if they are all in.

  To work out whether a player is excused from voting on a proposal, if the player is idle, the answer is yes.
  {turns}
