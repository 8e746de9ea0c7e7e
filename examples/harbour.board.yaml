# yaml-language-server: $schema=../schemas/board.schema.json
# A board of twenty squares, for a game of a quarter of an hour: freehold play --board examples/harbour.board.yaml
name: Little Harbour
currency: €
groups:
  - { id: quay, name: The Quay, color: '#3f8fb0' }
  - { id: market, name: The Market, color: '#e08a2e' }
  - { id: gardens, name: The Gardens, color: '#3e9b62' }
  - { id: cliff, name: The Cliff, color: '#8a4fb0' }
  - { id: railroad, name: Ferries }
squares:
  - { kind: go, name: Harbour Gate }
  - { kind: street, name: Net Loft, group: quay, price: 80, houseCost: 50, rents: [6, 30, 90, 250, 380, 500] }
  - { kind: chance, name: Tide }
  - {
      kind: street,
      name: Rope Walk,
      group: quay,
      price: 100,
      houseCost: 50,
      rents: [8, 40, 110, 300, 450, 600],
    }
  - { kind: railroad, name: Island Ferry, price: 200, rents: [40, 120] }
  - { kind: jail, name: The Brig }
  - {
      kind: street,
      name: Fish Row,
      group: market,
      price: 160,
      houseCost: 100,
      rents: [12, 60, 180, 500, 700, 900],
    }
  - {
      kind: street,
      name: Salt Yard,
      group: market,
      price: 160,
      houseCost: 100,
      rents: [12, 60, 180, 500, 700, 900],
    }
  - { kind: utility, name: Lighthouse, price: 150, multipliers: [8] }
  - {
      kind: street,
      name: Pie Corner,
      group: market,
      price: 180,
      houseCost: 100,
      rents: [14, 70, 200, 550, 750, 950],
    }
  - { kind: free-parking, name: Dry Dock }
  - {
      kind: street,
      name: Fern Lane,
      group: gardens,
      price: 240,
      houseCost: 150,
      rents: [20, 100, 300, 750, 925, 1100],
    }
  - { kind: chance, name: Tide }
  - {
      kind: street,
      name: Bandstand,
      group: gardens,
      price: 260,
      houseCost: 150,
      rents: [22, 110, 330, 800, 975, 1150],
    }
  - { kind: railroad, name: Night Ferry, price: 200, rents: [40, 120] }
  - { kind: go-to-jail, name: Caught Smuggling }
  - { kind: tax, name: Mooring Fee, amount: 100 }
  - {
      kind: street,
      name: Gull Terrace,
      group: cliff,
      price: 340,
      houseCost: 200,
      rents: [34, 170, 480, 1050, 1250, 1450],
    }
  - { kind: blank, name: Sea View }
  - {
      kind: street,
      name: Captain's House,
      group: cliff,
      price: 400,
      houseCost: 200,
      rents: [50, 200, 600, 1400, 1700, 2000],
    }
decks:
  chance:
    - { effect: advance, to: Harbour Gate, text: 'A following wind. Sail on to {square}.' }
    - {
        effect: advance,
        to: Captain's House,
        text: 'You are asked to dinner, and cannot say no. Go on to {square}.',
      }
    - {
        effect: advance-nearest,
        kind: railroad,
        rentMultiplier: 2,
        text: 'Last sailing. Run for the next ferry; if it is owned, the fare is double.',
      }
    - { effect: move-back, spaces: 3, text: 'The tide turns. Drift back {spaces} squares.' }
    - { effect: collect, amount: 100, text: 'The mackerel are in. Collect {amount}.' }
    - { effect: pay, amount: 50, text: 'A gull takes your lunch, and then your wallet. Pay {amount}.' }
    - {
        effect: repairs,
        house: 25,
        hotel: 100,
        text: 'Salt gets into everything. Pay {house} a house and {hotel} a hotel.',
      }
    - { effect: go-to-jail, text: 'Those barrels do not hold herring. Off to the brig.' }
    - {
        effect: get-out-of-jail,
        text: 'The harbour master is your aunt. Keep this card to leave the brig, or trade it.',
      }
