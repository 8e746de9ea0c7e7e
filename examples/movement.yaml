# No money, only the dice. Ada lands on Go To Jail, Bo throws three doubles, and Cy fails a third roll and goes free.
# After that it is luck, for ten rounds.
rules: movement
options: { maxRounds: 10 }
players:
  - { name: Ada, at: 23 }
  - { name: Bo, bot: steady }
  - { name: Cy, bot: steady, inJail: true, jailRolls: 2 }
dice: [[3, 4], [1, 1], [2, 2], [6, 6], [2, 3]]
