liftscope: 1
title: Backflip
description: A pulse of thrust, a full turn in pitch, and back to a hover.
vehicle: camera-quad
initial: {position: [0, 0, 5]}
duration: 10
events:
  - {at: 2, flip: back, caption: "A pulse of thrust, then all the way round"}
  - {at: 5, caption: ""}
