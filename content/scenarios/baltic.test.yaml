worlds:
  A real map is as empty as a made one:
    seeds: 1
    map: content/worlds/baltic
    where: {on: land}
    expect:
      valid: yes
      capacities: {0: 50%.., 3: ..5%}
      total: 70%..
      occupied: 20..45%
