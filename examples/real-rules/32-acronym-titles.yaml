# After a rule of audiodude/tiny-nomic (302).
title: A new rule needs a title whose first letters make a word.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  # The hall has no dictionary, so the players say what is a word. It checks the initials against their list.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Word Of Rule Decree
      parts:
        - |
          The game has a list of texts called “known words”.
          A player may “vouch for a word”:
          - They choose some text as the “word”.
          - Only if the length of the word is at least 2, or else they are told “That is too short.”.
          - The word is added to the known words.
          A player may “strike out a word”:
          - They choose some text as the “word”.
          - The word is removed from the known words.
        - { clause: text-constraint, covers: new, condition: the initials of the title is among the known words }
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vouch-for-a-word, with: { word: cat } }
  - { as: Bo Baker, do: propose, with: { kind: enact, title: Be Very Kind, text: Be kind. }, refused: 201 }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be kind. }, refused: 201 }
  - { as: Bo Baker, do: vouch-for-a-word, with: { word: bvk } }
  - { as: Ann Abel, do: strike-out-a-word, with: { word: bvk } }
  - { as: Bo Baker, do: propose, with: { kind: enact, title: Be Very Kind, text: Be kind. }, refused: 201 }
  - { as: Bo Baker, do: propose, with: { kind: enact, title: Courtesy At Table, text: Be kind. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - expect: { rules: { 202: { title: Courtesy At Table } } }

  # Only new rules are tested.
  - { as: Ann Abel, do: propose, with: { kind: repeal, rule: 202 } }
