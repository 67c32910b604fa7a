title: Points
group: Money and things
about: A score for each player, in a game that has none yet.
needs: { adopt: votes to be counted }
form:
  reward: { label: Points for an adopted proposal, is: number, initial: 10, knowing: { proposal: "row:proposals" } }
text: Each player has a score in points, which starts at 0. The points that its author gains when a proposal is adopted are {reward}.
sentences: |
  Each player has a number called “score”, counted in “points”, starting at 0.
  When a proposal is adopted, the proposal's author gains {reward} points.
