# Format 1, as users have it. Never edit this file: it must keep opening as it is.
liftscope: 1
title: Every part of format 1
description: A sample.
duration: 6
step: 2 ms
seed: 7
vehicle:
  base: x500
  name: Sample
  kind: multirotor
  mass: 1800 g
  inertia: [0.02, 0.021, 0.04, 0.001, 0, 0]
  rotors:
    - {position: [0.2, 0.2, 0], spin: cw}
    - {position: [0.2, -0.2, 0], spin: ccw}
    - {position: [-0.2, -0.2, 0], spin: cw}
    - {position: [-0.2, 0.2, 0], spin: ccw}
  leg_length: 0.15
  crash_speed: 4
  rotor:
    thrust_coefficient: 1e-5
    torque_coefficient: 1.5e-7
    time_constant: 0.02
    min_speed: 500
    kv: 700
    radius: 5 in
    ground_effect: off
    inertia: 1e-5
    drag: [8e-5, 1e-5]
    reference_density: 1.2
  drag: {frame: [0.02, 0.02, 0.04], rate_damping: 0.001}
  battery:
    cells: 4
    capacity: 4000 mAh
    resistance: 0.02
    charge: 90
    reserve: 25
    avionics_power: 6
    efficiency: 0.8
    voltage_curve: [3.3, 3.8, 4.2]
    max_current: 100
    specific_energy: 200
  controller:
    position_gain: 1.5
    velocity_gain: 3.5
    height_gain: 3
    climb_gain: 10
    attitude_gain: 130
    rate_gain: 20
    yaw_gain: 40
    yaw_rate_gain: 12
    integral: on
    integral_gain: 4
    max_speed: 5
    max_climb: 2
    max_descent: 2
    max_acceleration: 3
    max_yaw_rate: 120
    max_tilt: 35
    rate: 250
    nominal:
      mass: 2.1
      inertia: [0.02, 0.02, 0.04]
      thrust_coefficient: 1e-5
      torque_coefficient: 1.5e-7
      time_constant: auto
world: {base: earth, gravity: 9.8, wind: [1, 0, 0], atmosphere: uniform, temperature: 20 °C, density: 1.2}
initial:
  position: [1, 2, 30]
  velocity: [0, 1, 0]
  attitude: [0, 0, 90]
  rates: [0, 0, 5]
  rotor_speeds: 6500
events:
  - {at: 0, goto: [2, 2, 30], yaw: 45, follower: off, caption: Start, camera: top}
  - {at: 1, attitude: [5, 0, 45]}
  - {at: 2, flip: left}
  - {at: 4, set: {vehicle.mass: 1.9, world.wind: [0, 0, 0]}, retune: true}
  - {at: 4.5, land: true}
  - {at: 5, rotor_speeds: hover}
  - {at: 5.2, rotor_speeds: [6000, 6100, 6000, 6100]}
  - {at: 5.4, fail_rotor: 2}
  - {at: 5.6, stop: true}
