# Published in RotorS: mass, inertia, layout and rotor, whose motor is that simulator's default and
# not a measurement. Drag and battery are ours.
liftscope: 1
description: Ascending Technologies' agile 0.7 kg quadcopter.
vehicle:
  name: Hummingbird
  mass: 0.716
  inertia: [0.007, 0.007, 0.012]
  layout: plus
  arm_length: 0.17
  rotor:
    thrust_coefficient: 8.54858e-6
    torque_coefficient: 1.36777e-7
    time_constant: 0.0125
    max_speed: 838 rad/s
    radius: 0.10
    drag: [8e-5, 0]
  drag:
    frame: [0.008, 0.008, 0.015]
  battery:
    cells: 3
    capacity: 2.1
    resistance: 0.03
    efficiency: 0.6
    avionics_power: 5
