lesson:
  title: Mortgage to build
  intro: >-
    You have the orange group and almost no cash, and both rivals are about to pass by. The bank will lend you half
    the price of any deed. A mortgaged deed earns no rent until you pay the loan back, with a tenth more.
  task: Manage your deeds to mortgage some that are not orange, build two houses on each orange street, and end your turn.
  turns: 2
  goal:
    owns:
      - { square: St. James Place, houses: 2 }
      - { square: Tennessee Avenue, houses: 2 }
      - { square: New York Avenue, houses: 2 }
  hint: Mortgage Pacific Avenue and Indiana Avenue. With your $50 that makes $310, and three more houses cost $300.
  advice: >-
    A loan costs you a tenth and some small rents, and one visitor pays that back many times over. Mortgage the deeds
    that belong to no group of yours, since a group with a mortgage cannot be built on.
  evidence:
    - label: You mortgage and build
      moves: [mortgage Pacific Avenue, mortgage Indiana Avenue, build 19, build 18, build 16, end]
      wins: 56
    - { label: You wait for a turn, moves: [end], wins: 50 }
seed: 1
players:
  - name: Ada
    at: Electric Company
    cash: 50
    owns: >-
      St. James Place (1 house), Tennessee Avenue (1 house), New York Avenue (1 house), Reading Railroad,
      Electric Company, Indiana Avenue, Pacific Avenue
  - name: Bo
    bot: steady
    at: St. Charles Place
    cash: 200
    owns: Oriental Avenue (1 house), Vermont Avenue (1 house), Connecticut Avenue (1 house), St. Charles Place, Short Line
  - name: Cy
    bot: steady
    at: 10
    cash: 150
    owns: Atlantic Avenue (1 house), Ventnor Avenue (1 house), Marvin Gardens (1 house), Boardwalk
dice: [[3, 5], [3, 4]]
moves: [roll]
