lesson:
  title: A bargain at auction
  intro: >-
    A deed that is not bought is auctioned, and can go for any price. Bo has landed on Illinois Avenue, which is
    printed at $240. He has only $70, and nothing left to mortgage.
  task: Win Illinois Avenue, and keep $500 or more.
  goal: { owns: [Illinois Avenue], cash: 500 }
  hint: Nobody can bid more than their cash. A bid of $70 is one that Bo cannot beat.
  advice: >-
    Look at your rivals' cash before you bid, and pay no more than it takes. When they are all short, you can even
    decline a deed yourself and win it for less.
  evidence:
    - { label: You win it for $70, moves: [bid 70, pass], wins: 58 }
    - { label: You pay the printed $240, moves: [bid 240, pass], wins: 55 }
    - { label: You let Bo have it, moves: [pass, bid 10], wins: 33 }
seed: 1
players:
  - { name: Ada, at: States Avenue, cash: 600, owns: [St. Charles Place, States Avenue, Pacific Avenue] }
  - name: Bo
    bot: steady
    at: St. James Place
    cash: 70
    owns: >-
      Oriental Avenue (mortgaged), Virginia Avenue (mortgaged), St. James Place (mortgaged), New York Avenue (mortgaged),
      Kentucky Avenue (mortgaged), Ventnor Avenue (mortgaged), Boardwalk (mortgaged), Reading Railroad (mortgaged),
      Short Line (mortgaged), Pennsylvania Railroad (mortgaged)
turn: Bo
dice: [[3, 5]]
moves: [roll, decline]
