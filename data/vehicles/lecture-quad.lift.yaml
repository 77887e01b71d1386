# All figures are ours. They are round, and there is no lag, drag or ground effect, so that in
# uniform air a hand calculation matches.
liftscope: 1
description: A 1 kg quadcopter of round numbers, for calculations by hand.
vehicle:
  name: Lecture quad
  mass: 1
  inertia: [0.01, 0.01, 0.02]
  layout: plus
  arm_length: 0.25
  rotor:
    thrust_coefficient: 1e-5
    torque_coefficient: 2e-7
    time_constant: 0
    max_speed: 9000
    radius: 0.12
    ground_effect: off
  battery:
    cells: 3
    capacity: 5
    resistance: 0.02
    efficiency: 0.8
