# Published in PX4's Gazebo model: mass, inertia, layout and rotor, whose motor is a simulator's
# default and not a measurement. Drag and battery are ours.
liftscope: 1
description: The 2 kg development quadcopter of the PX4 autopilot.
vehicle:
  name: X500
  mass: 2.064
  inertia: [0.021667, 0.021667, 0.04]
  layout: x
  arm_length: 0.246
  rotor:
    thrust_coefficient: 8.54858e-6
    torque_coefficient: 1.36777e-7
    time_constant: 0.0125
    max_speed: 1000 rad/s
    radius: 0.14
    drag: [8e-5, 0]
  drag:
    frame: [0.025, 0.025, 0.05]
  battery:
    cells: 4
    capacity: 5
    resistance: 0.015
    efficiency: 0.8
    avionics_power: 5
