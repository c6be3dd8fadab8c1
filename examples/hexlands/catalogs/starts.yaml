story:
  start:
    score: hinterland
