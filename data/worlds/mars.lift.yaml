liftscope: 1
description: Rocky ground at the datum, under air with 1.2 % of Earth's density.
world:
  planet: mars
  gravity: 3.711
  atmosphere: standard
  temperature: -31 °C
  props:
    - {shape: rover, position: [14, 5.5, 0], yaw: 235}
