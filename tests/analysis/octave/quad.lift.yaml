# The vehicle of values.m.
liftscope: 1
vehicle:
  base: lecture-quad
  rotor: {time_constant: 0.05}
  controller:
    rate: 100
    integral: off
    position_gain: 1
    velocity_gain: 2
    height_gain: 2
    climb_gain: 6
    attitude_gain: 50
    rate_gain: 12
    yaw_gain: 14
    yaw_rate_gain: 7
world: {atmosphere: uniform}
