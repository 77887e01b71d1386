liftscope: 1
title: Backflip
description: How a pulse of thrust buys the time for a full turn.
vehicle: camera-quad
initial: {position: [0, 0, 5]}
duration: 10
events:
  - {at: 2, flip: back, caption: "A pulse of thrust, then all the way round"}
  - {at: 5, caption: ""}
charts:
  - {signals: position}
  - {signals: attitude}
  - {signals: rate, title: "Body rates, °/s"}
  - {signals: rotor.*.speed}
