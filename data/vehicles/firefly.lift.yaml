# Published in RotorS: mass, Ixx, Iyy, layout and rotor, whose motor is that simulator's default and
# not a measurement. Its Izz of 0.0977 exceeds Ixx + Iyy, which no body's can, so Izz is ours, as
# are drag and battery.
liftscope: 1
description: Ascending Technologies' 1.5 kg hexacopter.
vehicle:
  name: Firefly
  mass: 1.53
  inertia: [0.0348, 0.0459, 0.078]
  layout: hexa
  arm_length: 0.215
  rotor:
    thrust_coefficient: 8.54858e-6
    torque_coefficient: 1.36777e-7
    time_constant: 0.0125
    max_speed: 838 rad/s
    radius: 0.10
    drag: [8e-5, 0]
  drag:
    frame: [0.02, 0.02, 0.04]
  battery:
    cells: 3
    capacity: 4.9
    resistance: 0.018
    efficiency: 0.62
    avionics_power: 5
