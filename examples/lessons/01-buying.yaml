lesson:
  title: Buy, and collect rent
  intro: >-
    The aim is to be the last player who is not bankrupt. You get there by buying deeds: whoever lands on one of yours
    must pay you rent. You are Ada, with the hat.
  task: Roll, buy the street that you land on, and end your turn.
  turns: 2
  goal: { owns: [New York Avenue], rent: 16 }
  hint: Roll, and then buy New York Avenue. If you auction it instead, Bo may get it.
  advice: >-
    Bo paid you rent, and will every time he lands there. Cash earns nothing, so early in a game buy nearly every deed
    that you land on.
  evidence:
    - { label: You buy it, moves: [roll, buy], wins: 65 }
    - { label: Bo gets it for the same price, moves: [roll, decline, bid 200, pass], wins: 48 }
seed: 1
players:
  - { name: Ada, at: 10, cash: 1320, owns: [St. James Place] }
  - { name: Bo, bot: steady, at: Electric Company, cash: 1350, owns: [Electric Company] }
dice: [[4, 5], [3, 4]]
