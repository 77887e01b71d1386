liftscope: 1
title: Tour
description: How a quadcopter tilts to travel, fight a gust and flip.
vehicle: camera-quad
events:
  - {at: 0.3, goto: [0, 0, 3], caption: Take-off}
  - {at: 2, goto: [8, 3, 5], yaw: 40, caption: Flying to a waypoint}
  - {at: 7, goto: [6, 11, 4], yaw: 130}
  - {at: 12, set: {world.wind: [9, -4, 0]}, caption: "A gust of 10 m/s: it leans into the wind"}
  - {at: 17, set: {world.wind: [0, 0, 0]}, caption: ""}
  - {at: 18.5, goto: [-4, 8, 7], yaw: 200, caption: Climbing for a flip}
  - {at: 24, flip: back, caption: Backflip}
  - {at: 28, goto: [-8, -4, 4], yaw: 260, caption: ""}
  - {at: 33.5, flip: right, caption: A flip to the right}
  - {at: 37, goto: [0, 0, 3], yaw: 0, caption: Returning to the pad}
  - {at: 42, land: true, caption: Landing}
  - {at: 47, caption: "Your turn: set a target, or move a rotor's slider"}
