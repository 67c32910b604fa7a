title: It prevails, or yields
group: About rules
about: What happens where this rule and another disagree.
needs: { claim: a rule that lets rules claim precedence }
form:
  claim:
    label: This rule
    initial: prevails
    options:
      prevails: { label: Prevails, says: prevails over, means: precedes }
      yields: { label: Yields, says: yields to, means: defers }
  against:
    label: Against
    initial: all
    options:
      all: { label: Every other rule, says: every other rule }
      one: { label: One rule, says: "{rule}", means: "if the other rule is {rule}," }
  rule: { label: Which, is: rule, initial: "[a rule]" }
text: Where they disagree, this rule {claim} {against}.
sentences: |
  To work out this rule's claim against a rule, {against} the answer is “{claim}”.
