title: An office
group: People
about: A title that one player holds. Other sentences can give it powers.
form:
  name: { label: Its name, is: name, initial: Speaker }
  holder: { label: First held by, is: player, initial: a random one of the players }
text: >-
  There is an office called {name}. If it is vacant when this rule takes effect, it goes to {holder}. Its holder may
  resign, and loses it on leaving the game. Anyone may claim it while it is vacant.
sentences: |
  The game has a player called “{name}”.
  When this rule takes effect, if the {name} is nobody, the {name} becomes {holder}.
  When a player leaves, if the player is the {name}, the {name} becomes nobody.
  A player may “resign as {name}”:
  - Only if the player is the {name}, or else they are told “You are not the {name}.”.
  - The {name} becomes nobody.
  A player may “claim the office of {name}”:
  - Only if the {name} is nobody, or else they are told “The office of {name} is not vacant.”.
  - The {name} becomes the player.
