lesson:
  title: Three houses
  intro: >-
    You have two whole groups, and the cash for nine houses. Rent does not rise evenly: on Tennessee Avenue one house
    earns $70, two earn $200, and three earn $550.
  task: Bo is on his way to the orange streets. Get each of them to three houses, and end your turn.
  turns: 2
  goal:
    owns:
      - { square: St. James Place, houses: 3 }
      - { square: Tennessee Avenue, houses: 3 }
      - { square: New York Avenue, houses: 3 }
  hint: Put all nine houses on the orange streets, and none on the pink.
  advice: >-
    The third house is the one that hurts. Take one group to three houses before you start on the next, and choose
    the one that your rivals are about to reach.
  evidence:
    - label: Nine houses on the orange group
      moves: [build 19, build 18, build 16, build 19, build 18, build 16, build 19, build 18, build 16, end]
      wins: 38
    - label: Nine houses spread over both groups
      moves: [build 19, build 18, build 16, build 14, build 13, build 11, build 19, build 18, build 14, end]
      wins: 23
    - { label: You keep the cash for now, moves: [end], wins: 31 }
seed: 1
players:
  - name: Ada
    at: 10
    cash: 950
    owns: St. Charles Place, States Avenue, Virginia Avenue, St. James Place, Tennessee Avenue, New York Avenue
  - name: Bo
    bot: steady
    at: 10
    cash: 650
    owns: >-
      Pacific Avenue (2 houses), North Carolina Avenue (2 houses), Pennsylvania Avenue (2 houses), Reading Railroad,
      Short Line, B. & O. Railroad, Vermont Avenue, Indiana Avenue
dice: [[4, 6], [3, 5]]
moves: [roll]
