title: A wrong guess costs a point, and a right one reveals the rule and overtakes later guesses.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - { as: Ref, do: decree, with: { kind: enact, text: Be polite. } }
  - { as: Ann, do: guess, with: { rule: H1, text: Be brief. } }
  - { as: Bo, do: guess, with: { rule: H1, text: Say please. } }
  - { as: Ann, do: guess, with: { rule: H1, text: Have manners. } }
  - { as: Ref, do: judge-guess, with: { guess: 1, verdict: wrong } }
  - { as: Ref, do: judge-guess, with: { guess: 2, verdict: right } }
  - expect:
      rules: { H1: { hidden: false } }
      guesses: { 3: { status: overtaken } }
      players: { Ann: { score: -1 }, Bo: { score: 5 } }
