lesson:
  title: Trade for a group
  intro: >-
    Nobody has a whole group, and whoever gets one first will probably win. Bo has the orange street that you lack,
    and you have the dark blue street that he lacks.
  task: Trade with Bo for New York Avenue, and end your turn.
  goal: { owns: [St. James Place, Tennessee Avenue, New York Avenue] }
  hint: Offer Bo Park Place for New York Avenue. He would ask a lot in cash, but he wants a group of his own.
  advice: >-
    A good trade helps both sides, at the cost of whoever is left out. Give a group that is dear to build on for one
    that is cheap, and keep the cash to build at once.
  evidence:
    - { label: You trade with Bo, moves: [offer Bo give Park Place get New York Avenue, accept], wins: 48 }
    - label: Bo trades with Cy first
      moves: ['Bo: offer Cy give Vermont Avenue get Illinois Avenue', accept]
      wins: 20
seed: 1
players:
  - {
      name: Ada,
      at: 10,
      cash: 700,
      owns: 'St. James Place, Tennessee Avenue, Park Place, Reading Railroad, Atlantic Avenue',
    }
  - {
      name: Bo,
      bot: steady,
      at: Boardwalk,
      cash: 700,
      owns: 'Vermont Avenue, New York Avenue, Kentucky Avenue, Indiana Avenue, Boardwalk',
    }
  - {
      name: Cy,
      bot: steady,
      at: Illinois Avenue,
      cash: 700,
      owns: 'Oriental Avenue, Connecticut Avenue, Illinois Avenue, Pacific Avenue, Short Line, Virginia Avenue',
    }
dice: [[4, 6]]
moves: [roll]
