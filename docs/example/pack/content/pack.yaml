# What the second host adds to Valenar: seasons, a reputation, and a fight that the host runs itself.
pack: {id: three-realms, name: Three Realms, base: built-in}

play:
  holdings:
    season: {name: Season, group: time, per: world, max: 3}
    renown: {name: Renown, group: story, min: -100, max: 100, forHost: true}
  triggers:
    seasons: {name: The season turns, every: 10, per: world, effects: {assigns: {season: "season == 3 ? 0 : season + 1"}}}
  signals:
    battle: {description: The host is to run a fight., values: [enemy]}
  activities:
    Challenge: {name: Call them out, family: Clear, effects: {signals: {battle: {enemy: strength}}}}
  blockers:
    winter: Nothing grows in winter.

override:
  play:
    features:
      BanditCamp: {activities: {Challenge: {}}}
