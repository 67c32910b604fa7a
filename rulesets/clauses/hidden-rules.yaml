title: Hidden rules
group: About rules
about: A referee makes rules that nobody else can read.
text: >-
  The referee may make, amend, reveal and repeal hidden rules, which nobody else can read. A move that one
  forbids is refused with only its number. The first player is the referee, until handing the office over.
includes: { from: lib/concealing.ts, name: hiddenRules }
