# After a rule of BlogNomic (“Pimp My Snail”).
title: Fame buys racing gear, and one piece of it gives its owner a bigger die.
ruleset: minimum
players: [Ann Abel, Bo Baker]
seed: 18
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Snail gear
      parts:
        - { clause: currency, name: fame, start: 5, transfers: "no" }
        - { clause: item, item: turbo shell, items: turbo shells, price: 4, currency: fame }
        - { clause: item, item: slime booster, items: slime boosters, price: 2, currency: fame }
        - |
          Each player has a number called “distance”, starting at 0.
          A player may not buy one turbo shell if the player has at least 1 turbo shell, and they are told “You have one already.”.
          To work out the “die size” of a player, the answer is 10.
          To work out the die size of a player, if the player has at least 1 turbo shell, the answer is 12.
          A player may “race”:
          - At most once every 1 day.
          - Everyone is told “{the player} races with {the die size of the player} sides.”.
          - The player's distance goes up by the roll of a die with the die size of the player sides.
          - The player's distance goes up by the player's slime boosters.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann Abel, do: buy-one-turbo-shell }
  - { as: Ann Abel, do: buy-one-turbo-shell, refused: 201, because: You have one already }
  - { as: Ann Abel, do: buy-one-slime-booster, refused: 201 }
  - { as: Bo Baker, do: buy-one-slime-booster }
  - expect: { players: { Ann Abel: { fame: 1, turboShells: 1 }, Bo Baker: { fame: 3, slimeBoosters: 1 } } }

  # With this seed Ann throws a 12, which the ordinary die lacks.
  - { as: Ann Abel, do: race }
  - said: Ann Abel races with 12 sides
  - expect: { players: { Ann Abel: { distance: 12 } } }
  - { as: Bo Baker, do: race }
  - said: Bo Baker races with 10 sides
