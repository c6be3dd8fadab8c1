story:
  start:
    score: hinterland
    reserves:
      camp: {anyOf: Camp}
