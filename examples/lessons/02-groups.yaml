lesson:
  title: A whole group, and houses
  intro: >-
    Streets come in colour groups. Once you own a whole group its rents double, and you can build houses, which raise
    them far more. You have two of the three light blue streets.
  task: Roll and buy. Then manage your deeds to put a house on each light blue street, and end your turn.
  turns: 2
  goal:
    owns:
      - { square: Oriental Avenue, houses: 1 }
      - { square: Vermont Avenue, houses: 1 }
      - { square: Connecticut Avenue, houses: 1 }
  hint: Buy Connecticut Avenue. Before you end your turn, open your deeds and build once on each of the three streets.
  advice: >-
    Vermont Avenue earned $6 by itself. With its group it earns $12, and with one house $30. Whole groups win games, so
    a street that completes one is worth far more than its price.
  evidence:
    - label: You complete the group and build
      moves: [roll, buy, build Connecticut Avenue, build Vermont Avenue, build Oriental Avenue]
      wins: 65
    - { label: Bo gets the third street, moves: [roll, decline, bid 120, pass], wins: 20 }
seed: 1
players:
  - { name: Ada, cash: 700, owns: [Oriental Avenue, Vermont Avenue, Atlantic Avenue] }
  - {
      name: Bo,
      bot: steady,
      at: Mediterranean Avenue,
      cash: 600,
      owns: 'Mediterranean Avenue, Virginia Avenue, Tennessee Avenue, Indiana Avenue, Reading Railroad, Short Line',
    }
dice: [[4, 5], [3, 4]]
