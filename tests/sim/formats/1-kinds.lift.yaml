# Format 1, as users have it. Never edit this file: it must keep opening as it is.
liftscope: 1
title: The helicopter, the stick and Mars in format 1
duration: 4
overlays: off
vehicle:
  kind: coaxial
  home: mars
  mass: 2
  inertia: [0.05, 0.05, 0.012]
  rotor: {radius: 0.65, max_speed: 3000}
  coaxial: {speed: 2600, spacing: 0.1, solidity: 0.15, lift_slope: 5.6, zero_lift_pitch: -4,
            induced_factor: 1.2, profile_power: 1e-3, cyclic_moment: 0.02, min_collective: -5,
            max_collective: 18, max_cyclic: 9, servo_frequency: 10, servo_damping: 0.8}
  controller: {touchdown_speed: 0.8}
  stick: {mode: angle, max_angle: 20, roll_rate: 50, pitch_rate: 50, yaw_rate: 40}
world:
  planet: mars
  gravity: 3.7
  temperature: -40 °C
  props: [{shape: rover, position: [20, 0, 0], yaw: 30}]
initial: {position: [0, 0, 30]}
events:
  - {at: 0, stick: {roll: 10, pitch: -10, yaw: 5, throttle: 0}}
  - {at: 1, mode: rate}
  - {at: 2, collective: [9, 9.2], cyclic: [0.1, 0]}
  - {at: 3, collective: 8, rotor_speeds: 2500}
