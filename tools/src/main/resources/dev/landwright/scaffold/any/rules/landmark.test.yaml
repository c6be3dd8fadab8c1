# yaml-language-server: $schema=../schemas/test.schema.json
cases:
  # Each row is a test: one at the threshold, and one a step past it.
  <TEMPLATE> needs <FACT>:
    expect: {gates: <TEMPLATE>}
    table:
      - [<FACT>, holds]
      - [25, yes]
      - [24, no]
