title: Suber's Nomic
summary: >-
  The original game, for players round a table. Take turns to propose a change
  to the rules, vote on it and throw a die. The first to 100 points wins,
  unless you change that too.
credit: After Peter Suber's Nomic (1982), in our own words.

fields:
  101..116: { mutable: false }

settings:
  dice: { label: The die is thrown, rule: 202, slot: dice }
  scoreDefeated: { label: A defeated proposal still scores, rule: 202, slot: scoreDefeated }
  unanimousTransmutation: { label: Unanimity is needed to, rule: 109, slot: direction }
  deadline:
    label: Deadlines for turns and votes
    hint: Recommended for games played online. Adds rule 214, and an exception to rules 105 and 201.
    adds: 214-deadlines.ts
    sets: { 105: { absences: true }, 201: { absences: true } }
  timeLimit: { label: Time allowed, rule: 214, slot: limit }
  idling:
    label: Pass over absent players
    hint: Adds rule 215, and an exception to rules 105 and 201.
    adds: 215-idle-players.ts
    sets: { 105: { absences: true }, 201: { absences: true } }
  idleAfter: { label: A player is idle after, rule: 215, slot: silence }
