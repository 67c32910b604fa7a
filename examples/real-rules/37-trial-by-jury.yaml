# After a rule of pimotte/nomic (358 and 365).
title: The other players try an accusation, and may fine up to what the accuser asked.
ruleset: suber-mail
players: [Ann Abel, Bo Baker, Cy Cole, Di Dunn]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Trials
      parts:
        - |
          There is a table of “trials”, each called a “trial”.
          Each trial has a player called “prosecutor”.
          Each trial has a player called “accused”.
          Each trial has some text called “charge”.
          Each trial has a number called “demand”.
          Each trial has a number called “fine”.
          Each trial has a list of players called “jurors yet to speak”.
          Each trial has a number called “lead for guilty”.
          A player may “accuse”:
          - They choose a player as the “suspect”.
          - They choose some text as the “charge”.
          - They choose a number as the “demand”.
          - Only if the suspect is not the player and the number of players is at least 3.
          - There is a new trial.
          - The new trial's prosecutor becomes the player.
          - The new trial's accused becomes the suspect.
          - The new trial's charge becomes the charge.
          - The new trial's demand becomes the demand.
          - The new trial's fine becomes the demand.
          - The new trial's jurors yet to speak become the players for whom that player is not the player and that player is not the suspect.
          A player may “give a verdict”:
          - They choose a trial.
          - They choose one of “guilty, not guilty” as the “verdict”.
          - They may choose a number as the “fine”.
          - Only if the player is among the trial's jurors yet to speak, or else they are told “The jury is not waiting for you.”.
          - Only if the fine is at most the trial's demand, or else they are told “The prosecutor asks only {the trial's demand}.”.
          - The player is removed from the trial's jurors yet to speak.
          - If the verdict is “guilty”:
            - The trial's lead for guilty goes up by 1.
            - The trial's fine becomes the lesser of the fine and the trial's fine.
          - Otherwise, the trial's lead for guilty goes down by 1.
          - The trial is reviewed.
          When a player leaves, for each of the trials for which the player is among that trial's jurors yet to speak:
          - The player is removed from that trial's jurors yet to speak.
          - That trial is reviewed.
          For a trial to be “reviewed”, if there are none of the trial's jurors yet to speak:
          - If the trial's lead for guilty is more than 0:
            - Everyone is told “{the trial's accused} is found guilty.”.
            - The trial's accused loses the trial's fine in points.
          - Otherwise, everyone is told “{the trial's accused} is acquitted.”.
  - { as: Ann Abel, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 301, choice: for } }
  - { as: Di Dunn, do: vote, with: { proposal: 301, choice: for } }
  - given: { players: { Ann Abel: { score: 20 }, Bo Baker: { score: 20 } } }

  # A majority convicts, and the mildest of their fines stands.
  - { as: Ann Abel, do: accuse, with: { suspect: Bo Baker, charge: Conspiring, demand: 10 } }
  - as: Ann Abel
    do: give-a-verdict
    with: { trial: 1, verdict: guilty, fine: 10 }
    refused: 301
    because: not waiting for you
  - as: Bo Baker
    do: give-a-verdict
    with: { trial: 1, verdict: not guilty }
    refused: 301
    because: not waiting for you
  - as: Cy Cole
    do: give-a-verdict
    with: { trial: 1, verdict: guilty, fine: 11 }
    refused: 301
    because: asks only 10
  - { as: Cy Cole, do: give-a-verdict, with: { trial: 1, verdict: guilty, fine: 10 } }
  - as: Cy Cole
    do: give-a-verdict
    with: { trial: 1, verdict: guilty, fine: 10 }
    refused: 301
    because: not waiting for you
  - { as: Di Dunn, do: give-a-verdict, with: { trial: 1, verdict: guilty, fine: 6 } }
  - said: Bo Baker is found guilty
  - expect: { players: { Bo Baker: { score: 14 } } }

  # A split jury acquits.
  - { as: Bo Baker, do: accuse, with: { suspect: Ann Abel, charge: Spite, demand: 5 } }
  - { as: Cy Cole, do: give-a-verdict, with: { trial: 2, verdict: guilty, fine: 5 } }
  - { as: Di Dunn, do: give-a-verdict, with: { trial: 2, verdict: not guilty } }
  - said: Ann Abel is acquitted
  - expect: { players: { Ann Abel: { score: 20 } } }

  # A juror who leaves does not hold up the rest.
  - { as: Bo Baker, do: accuse, with: { suspect: Ann Abel, charge: Gloating, demand: 5 } }
  - { as: Cy Cole, do: give-a-verdict, with: { trial: 3, verdict: guilty, fine: 3 } }
  - { as: Di Dunn, do: forfeit }
  - expect: { players: { Ann Abel: { score: 17 } } }
