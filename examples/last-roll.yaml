# Bo has $40, nothing left to mortgage, and Ada's hotels ahead. He rolls a 6.
# Take out the dice to leave it to luck.
players:
  - name: Ada
    cash: 610
    at: Marvin Gardens
    owns:
      - Reading Railroad
      - Pennsylvania Railroad
      - Electric Company
      - { square: St. James Place, hotel: true }
      - { square: Tennessee Avenue, hotel: true }
      - { square: New York Avenue, hotel: true }
      - { square: St. Charles Place, houses: 4 }
      - { square: States Avenue, houses: 4 }
      - { square: Virginia Avenue, houses: 4 }
  - name: Bo
    bot: steady
    cash: 40
    at: Jail
    owns:
      - { square: Park Place, mortgaged: true }
      - { square: Short Line, mortgaged: true }
      - { square: Baltic Avenue, mortgaged: true }
turn: Bo
dice: [[2, 4]]
