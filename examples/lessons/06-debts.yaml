lesson:
  title: Pay a debt, and keep your houses
  intro: >-
    You owe Bo $330 and have $100. You can sell houses, for half of what they cost, or mortgage deeds. The debt is
    paid as soon as you have enough.
  task: Manage your deeds to pay Bo without selling a house, and end your turn.
  goal:
    owns:
      - { square: St. James Place, houses: 3 }
      - { square: Tennessee Avenue, houses: 3 }
      - { square: New York Avenue, houses: 3 }
  hint: Mortgage Pacific Avenue and Reading Railroad. They earn little, and bring in $250.
  advice: >-
    Selling a house throws away half its cost and most of its rent. Mortgage what earns least first, and sell houses
    last.
  evidence:
    - { label: You mortgage two deeds, moves: [mortgage Pacific Avenue, mortgage Reading Railroad], wins: 39 }
    - label: You sell five houses
      moves:
        [
          sell St. James Place,
          sell Tennessee Avenue,
          sell New York Avenue,
          sell St. James Place,
          sell Tennessee Avenue,
        ]
      wins: 26
seed: 1
players:
  - name: Ada
    at: New York Avenue
    cash: 100
    owns: >-
      St. James Place (3 houses), Tennessee Avenue (3 houses), New York Avenue (3 houses), Reading Railroad, Water Works,
      Pacific Avenue
  - name: Bo
    bot: steady
    at: St. Charles Place
    cash: 300
    owns: >-
      Atlantic Avenue (2 houses), Ventnor Avenue (2 houses), Marvin Gardens (2 houses), St. Charles Place, Vermont Avenue,
      Indiana Avenue, Boardwalk, Short Line, B. & O. Railroad
dice: [[3, 5]]
moves: [roll]
