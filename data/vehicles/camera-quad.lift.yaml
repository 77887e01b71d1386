# Published, of the camera drone in a game-engine demo: mass, layout, arm length, motor lag and
# capacity. All other figures are ours.
liftscope: 1
description: A 1.5 kg camera drone with drag, ground effect and a four-cell pack.
vehicle:
  name: Camera quad
  mass: 1.5
  inertia: [0.02, 0.02, 0.036]
  layout: x
  arm_length: 0.22
  rotor:
    thrust_coefficient: 1.4715e-5   # hovers at 500 rad/s
    torque_coefficient: 2.8e-7
    time_constant: 0.05
    max_speed: 8600
    radius: 0.12
    inertia: 2e-5
    drag: [8e-5, 1e-4]
  drag:
    frame: [0.018, 0.022, 0.04]
    rate_damping: 0.002
  battery:
    cells: 4
    capacity: 2.86
    resistance: 0.03
    efficiency: 0.62
    avionics_power: 22              # with the camera; it sets the island flight's length
  gimbal: {field_of_view: 70}       # ours; its stops are published
  strobe: on
