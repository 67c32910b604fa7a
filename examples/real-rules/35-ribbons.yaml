# After a rule of Agora (2438).
title: A full set of ribbons can be handed in for a win.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Ribbons
      parts:
        - |
          Each player has a list of texts called “ribbons”.
          When a proposal is adopted, if “red” is not among the proposal's author's ribbons, “red” is added to the proposal's author's ribbons.
          When a proposal is defeated, if “black” is not among the proposal's author's ribbons, “black” is added to the proposal's author's ribbons.
          When a player votes, if the vote is “against” and “blue” is not among the player's ribbons, “blue” is added to the player's ribbons.
          A player may “raise a banner”:
          - Only if there are none of the list “red, black, blue” except the player's ribbons, or else they are told “You lack a ribbon.”.
          - The player's ribbons are emptied.
          - The game is won by the player.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be kind. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be rude. } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: against } }
  - expect: { players: { Ann Abel: { ribbons: [black] }, Bo Baker: { ribbons: [red, blue] } } }
  - { as: Bo Baker, do: raise-a-banner, refused: 201, because: You lack a ribbon }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be loud. } }
  - { as: Ann Abel, do: vote, with: { proposal: 4, choice: against } }
  - { as: Bo Baker, do: vote, with: { proposal: 4, choice: for } }

  # The set is complete, but the win has to be claimed.
  - expect: { winners: [] }
  - { as: Bo Baker, do: raise-a-banner }
  - expect: { winners: [Bo Baker], players: { Bo Baker: { ribbons: [] } } }
