lesson:
  title: What a trade is worth
  intro: >-
    Bo offers you $500 for a street that cost you $200, and that earns you $16. Before you answer any offer, ask what
    the other side could do with it, and with the cash that they would have left.
  task: Answer Bo's offer. Is it as good as it looks?
  goal: { owns: [New York Avenue] }
  hint: Bo would have the orange group, and $1,000 for ten houses. One visit would then cost you more than he is paying.
  advice: >-
    Printed prices say little about a trade. Count what each side could build afterwards, and give up a rival's last
    street only for a group of your own.
  evidence:
    - { label: You keep the street, moves: [reject], wins: 52 }
    - { label: You take the $500, moves: [accept], wins: 18 }
seed: 1
players:
  - {
      name: Ada,
      at: Connecticut Avenue,
      cash: 700,
      owns: 'Connecticut Avenue, New York Avenue, Indiana Avenue, Illinois Avenue, Pacific Avenue, Reading Railroad, Short Line',
    }
  - {
      name: Bo,
      bot: steady,
      at: 10,
      cash: 1500,
      owns: 'St. James Place, Tennessee Avenue, Ventnor Avenue, Vermont Avenue, Boardwalk',
    }
turn: Bo
dice: [[4, 6]]
moves: [roll, offer Ada give $500 get New York Avenue]
