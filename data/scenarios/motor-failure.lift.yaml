liftscope: 1
title: Motor failure
description: Why three rotors cannot hold both tilt and heading.
vehicle: camera-quad
initial: {position: [0, 0, 12]}
duration: 10
events:
  - {at: 0, caption: Hovering at 12 m}
  - {at: 3, fail_rotor: 1, caption: Motor 1 fails}
