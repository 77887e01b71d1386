liftscope: 1
title: A take
duration: 12
vehicle: camera-quad
initial: {position: [0, 0, 5]}
events:
  - {at: 2, goto: [1, 2, 6]}
  - {at: 0.5, stick: {roll: 20.25, throttle: 0}, by_hand: on}
  - {at: 1.25, hold: on, by_hand: on}
  - {at: 1.5, set: {vehicle.mass: 1.6}}
  - {at: 1.5, camera: top}
  - {at: 4, resume: on, by_hand: on}
