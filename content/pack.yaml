pack:
  id: valenar
  name: Valenar
  version: 2
  description: A continent under demon pressure, where a settlement can take root only beneath the ancient shields.
