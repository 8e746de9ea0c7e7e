# Nobody has a whole group, so nobody can build. Cy, the strongest computer player, lacks one orange and holds the
# red that Bo needs. Watch what Cy offers, where the houses go, and how much cash stays in hand.
seed: 3
players:
  - name: Ada
    cash: 740
    at: Water Works
    owns:
      [
        Oriental Avenue,
        Vermont Avenue,
        Reading Railroad,
        Short Line,
        Park Place,
        Atlantic Avenue,
        Pacific Avenue,
      ]
  - name: Bo
    bot: steady
    cash: 420
    at: Jail
    owns:
      [New York Avenue, Kentucky Avenue, Indiana Avenue, Connecticut Avenue, Electric Company, Ventnor Avenue]
  - name: Cy
    bot: expert
    cash: 1250
    at: Baltic Avenue
    owns: [St. James Place, Tennessee Avenue, Illinois Avenue, Boardwalk, B. & O. Railroad, States Avenue]
turn: Cy
