title: It repeals itself
group: About rules
about: The rule that this is part of lasts only so long.
form:
  lasts:
    label: It lasts
    initial: time
    options:
      time:
        {
          label: For a time,
          says: "{length} after it takes effect",
          means: "When this rule takes effect, after {length} without this happening again",
        }
      condition:
        {
          label: Until something is true,
          says: "as soon as {condition}",
          means: "Whenever it becomes true that {condition}",
        }
      event: { label: Until something happens, says: "when {event}", means: "When {event}" }
  length: { label: For, is: duration, initial: 7 days }
  condition: { label: Until, is: condition, initial: the number of players is at least 5 }
  event: { label: Until, is: event, initial: a player joins }
text: This rule repeals itself {lasts}.
sentences: |
  {lasts}, this rule is repealed.
