# catalogs/salt-marsh.yaml
classes:
  SaltMarsh: {name: Salt Marsh, priority: 185, colour: "#c9d6c4"}
