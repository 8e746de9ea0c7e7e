lesson:
  title: The housing shortage
  intro: >-
    The bank has only 32 houses, and six are left. Bo has two dear groups, and will build as soon as he has the cash.
    A hotel would earn you more, but it hands four houses back to the bank.
  task: Leave Bo no house to buy, and end your turn.
  goal: { bankHouses: 0 }
  hint: Build no hotel. Take both brown streets to four houses, which uses up the last six.
  advice: >-
    Nobody can build a house that the bank does not have, and a hotel needs four first. While a rival is waiting for
    houses, stay at four and buy up the rest.
  evidence:
    - {
        label: Six more houses on the brown group,
        moves: [build 3, build 1, build 3, build 1, build 3, build 1, end],
        wins: 87,
      }
    - { label: Three hotels on the light blue group, moves: [build 9, build 8, build 6, end], wins: 64 }
seed: 1
players:
  - name: Ada
    at: 10
    cash: 600
    owns: >-
      Mediterranean Avenue (1 house), Baltic Avenue (1 house), Oriental Avenue (4 houses), Vermont Avenue (4 houses),
      Connecticut Avenue (4 houses), St. Charles Place (4 houses), States Avenue (4 houses), Virginia Avenue (4 houses)
  - name: Bo
    bot: steady
    at: Virginia Avenue
    cash: 90
    owns: >-
      St. James Place, Tennessee Avenue, New York Avenue, Kentucky Avenue, Indiana Avenue, Illinois Avenue,
      Reading Railroad, Pennsylvania Railroad, B. & O. Railroad, Short Line, Electric Company, Water Works,
      Atlantic Avenue, Ventnor Avenue, Pacific Avenue, North Carolina Avenue, Boardwalk
dice: [[4, 6]]
moves: [roll]
