liftscope: 1
title: Test stand
description: How gain and delay shape one loop, with all other motion held.
vehicle: camera-quad
initial: {position: [0, 0, 1]}
rig: roll
test: {shape: doublet, loop: roll, amplitude: 15, start: 1, length: 2.4}
duration: 16
events:
  - {at: 0, caption: A doublet in roll}
  - {at: 5, set: {vehicle.controller.attitude_gain: 110, test.start: 6}, caption: More gain}
  - {at: 10, set: {vehicle.controller.delay: 0.025, test.start: 11}, caption: And 25 ms of delay}
charts:
  - {signals: attitude.roll, title: "Roll, °", large: on}
  - {signals: rate.p, title: "Roll rate, °/s"}
  - {signals: rotor.*.speed}
