title: The bank pays half, and houses are sold before streets.
ruleset: landlord
players: [Ann, Bo]
settings: { dice: physical }
steps:
  - given: { spaces: { Eel Alley: { owner: Bo } } }
  - given: { spaces: { Tar Lane: { owner: Bo, houses: 1 } } }
  - { as: Bo, do: sell, with: { space: Eel Alley }, refused: 211 }
  - { as: Bo, do: sell, with: { space: Tar Lane } }
  - { as: Bo, do: sell, with: { space: Tar Lane } }
  - expect: { players: { Bo: { cash: 645 } }, spaces: { Tar Lane: { owner: null } } }
