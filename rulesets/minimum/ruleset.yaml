title: Minimum Nomic
summary: >-
  Nine short rules, all open to change. There are no points and no way to win
  until you invent them. The quickest way in.
credit: After Masa's Minimum Nomic (2009), in our own words.

settings:
  firstJudge:
    {
      label: The first Judge,
      hint: The player before or after the one whose turn is in question.,
      rule: 109,
      slot: firstJudge,
    }
