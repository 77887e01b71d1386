liftscope: 1
description: Flat ground at sea level, under the standard atmosphere.
world:
  gravity: 9.81
  atmosphere: standard
  temperature: 15 °C
