# From a first lesson on the Mars helicopter: mass, top speed, and a lift of 1.2 times the weight at
# that speed. The size is the real craft's.
liftscope: 1
description: The Mars helicopter of a first lesson, whose lift is K ω².
vehicle:
  name: Ingenuity, basic
  kind: coaxial-basic
  home: mars
  mass: 1.8
  rotor:
    thrust_coefficient: 6.34504e-5   # half of K, for each of the two rotors
    reference_density: 0.0150299     # the ground's air on Mars
    max_speed: 2400
    radius: 0.605
