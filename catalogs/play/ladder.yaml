# How well a Location can be known. The numbers give the order alone, and leave room for a mod's own steps.
play:
  knowledge:
    ladder:
      Unknown: 0
      Sighted: 10
      Scouted: 20
      Surveyed: 30
      Secured: 40
      Claimed: 50
      Cleansed: 60
      Developed: 70
