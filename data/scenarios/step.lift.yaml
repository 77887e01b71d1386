liftscope: 1
title: Step responses
description: How the gains shape steps in position and heading.
vehicle: camera-quad
initial: {position: [0, 0, 2]}
duration: 10
events:
  - {at: 1, goto: [1, 0, 2], follower: off, caption: A step of 1 m to the east}
  - {at: 4.5, goto: [1, 0, 3], follower: off, caption: A step of 1 m up}
  - {at: 7, yaw: 45, follower: off, caption: A step of 45° in heading}
