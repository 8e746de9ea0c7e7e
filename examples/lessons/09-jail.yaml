lesson:
  title: Jail, late in the game
  intro: >-
    Early on, pay to leave jail at once, since there are deeds to buy. Now there is little left, and Bo's hotels stand
    just outside the door. You collect rent in jail all the same.
  task: Stay out of harm's way this turn, and let Bo come to you.
  turns: 2
  goal: { inJail: true }
  hint: Do not pay the fine. Roll for a double instead, and hope to miss.
  advice: >-
    Once the board is built up, jail is its safest square. Stay for as long as the dice let you, while your rivals
    walk into your rents.
  evidence:
    - { label: You stay and roll for a double, moves: [roll], wins: 48 }
    - { label: You pay to leave, moves: [pay-fine], wins: 43 }
seed: 1
players:
  - name: Ada
    inJail: true
    cash: 1000
    owns: >-
      Pacific Avenue (3 houses), North Carolina Avenue (3 houses), Pennsylvania Avenue (3 houses), Reading Railroad,
      Short Line, Vermont Avenue, Indiana Avenue
  - name: Bo
    bot: steady
    at: Atlantic Avenue
    cash: 950
    owns: >-
      St. James Place (a hotel), Tennessee Avenue (a hotel), New York Avenue (a hotel), Atlantic Avenue, Virginia Avenue,
      Illinois Avenue, Boardwalk
dice: [[2, 4], [2, 3]]
