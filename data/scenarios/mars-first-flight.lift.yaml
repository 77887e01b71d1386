liftscope: 1
title: First flight on Mars
description: Ingenuity's 39 seconds in the air on 19 April 2021.
vehicle: ingenuity
world: {base: mars, density: 0.0165}
duration: 50
events:
  - {at: 0, rotor_speeds: 2537, caption: "Spinning up to 2537 rpm, with the blades flat"}
  - {at: 6, goto: [0, 0, 3], caption: "More collective pitch: up at 1 m/s"}
  - {at: 10, caption: "Hovering at 3 m"}
  - {at: 15, yaw: -96, caption: "Turning 96°, by unequal collectives"}
  - {at: 21, caption: "Hovering"}
  - {at: 41.97, land: true, caption: "Down at 1 m/s"}
  - {at: 46, caption: "39 seconds in the air"}
