title: A test of wording
group: About rules
about: A proposal cannot be made unless its words pass a test.
needs: { word-a-change: proposals }
form:
  condition:
    {
      label: It is allowed only if,
      is: condition,
      initial: the number of the words of the text is at most 100,
      knowing: { player: player, title: text, text: text },
    }
  covers:
    label: This goes for
    initial: new
    options:
      new:
        label: New rules
        says: A proposal to enact a rule, or a bundle with words of its own,
        means: (the kind is “enact” or the kind is “bundle” and the length of the text is more than 0)
      worded:
        {
          label: Any with new words,
          says: A proposal with words of its own,
          means: the length of the text is more than 0,
        }
text: "{covers} can be made only if {condition}."
sentences: |
  It may not happen that a player words a proposal if {covers} and it is not true that {condition}, and they are told “Its wording does not pass the test in this rule.”.
