lesson:
  title: Pay to block
  intro: >-
    Cy cannot afford New York Avenue, so it is up for auction. It is no use to you, since Bo has the other two orange
    streets. But think what it would be to Bo.
  task: Keep Bo from the orange group, even if you must pay more than the printed $200.
  goal: { owns: [New York Avenue] }
  hint: Go on bidding until Bo stops. With three houses, an orange street would charge you $550 or more.
  advice: >-
    A deed is worth what it does for you, and also what it would have done for your rival. The last street of a
    rival's group can be worth three times its price, and you can trade it later.
  evidence:
    - { label: You win it for $620, moves: [bid 620, pass, pass], wins: 29 }
    - { label: Bo gets it for $200, moves: [pass, bid 200, pass], wins: 13 }
seed: 1
players:
  - {
      name: Ada,
      at: Indiana Avenue,
      cash: 900,
      owns: [Vermont Avenue, Connecticut Avenue, Indiana Avenue, Short Line],
    }
  - {
      name: Bo,
      bot: steady,
      at: Short Line,
      cash: 1000,
      owns: [St. James Place, Tennessee Avenue, Atlantic Avenue],
    }
  - {
      name: Cy,
      bot: steady,
      at: Electric Company,
      cash: 60,
      owns: 'Oriental Avenue, Electric Company, Kentucky Avenue, Pacific Avenue, Boardwalk, Reading Railroad',
    }
turn: Cy
dice: [[3, 4]]
moves: [roll, decline]
