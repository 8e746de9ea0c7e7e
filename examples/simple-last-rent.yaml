# The simple game has no mortgages, so a rent that Bo cannot pay ends it. Roll, end your turn, and he throws a 5.
# Take out the dice to leave it to luck.
rules: simple
players:
  - name: Ada
    cash: 480
    at: Reading Railroad
    owns:
      - States Avenue (2 houses)
      - New York Avenue (4 houses)
      - Kentucky Avenue (4 houses)
      - Illinois Avenue (4 houses)
      - B. & O. Railroad
      - Ventnor Avenue (3 houses)
      - Marvin Gardens (4 houses)
  - name: Bo
    bot: steady
    cash: 90
    at: St. James Place
    owns: Baltic Avenue (1 house), Vermont Avenue, St. James Place
dice: [[1, 4], [2, 3]]
