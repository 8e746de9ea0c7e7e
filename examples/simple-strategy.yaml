# In the simple game any street can be built on, but only at the end of your own turn. Cy, the strongest computer
# player, builds on the two streets that lie ahead of both rivals. Bo, a novice, starts from the cheapest.
rules: simple
seed: 3
players:
  - name: Ada
    cash: 600
    at: Virginia Avenue
    owns: Oriental Avenue, States Avenue, Kentucky Avenue, Ventnor Avenue, Park Place
  - name: Bo
    bot: novice
    cash: 600
    at: Tennessee Avenue
    owns: Vermont Avenue, St. Charles Place, Indiana Avenue, Atlantic Avenue, Pacific Avenue
  - name: Cy
    bot: expert
    cash: 900
    at: Go
    owns: Connecticut Avenue, St. James Place, Illinois Avenue, Marvin Gardens, Boardwalk
turn: Cy
dice: [[2, 4]]
