# A first round has been played. Di has just declined St. James Place, and Ada is first to bid for it.
# Ada owns Tennessee Avenue, and the oranges are the streets that players land on most.
players:
  - Ada
  - { name: Bo, bot: steady }
  - { name: Cy, bot: steady }
  - { name: Di, bot: novice }
dice: [[4, 4], [6, 4], [2, 3], [4, 5], [5, 5], [2, 4]]
moves:
  - Ada: roll
  - Ada: buy
  - Ada: roll
  - Ada: buy
  - Ada: end
  - Bo: roll
  - Bo: buy
  - Bo: end
  - Cy: roll
  - Cy: buy
  - Cy: end
  - Di: roll
  - Di: roll
  - Di: decline
