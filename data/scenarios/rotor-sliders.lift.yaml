liftscope: 1
title: Rotor sliders
description: What each rotor does, with no controller to help.
vehicle: lecture-quad
world: {base: earth, atmosphere: uniform}
initial: {position: [0, 0, 10]}
events:
  - {at: 0, rotor_speeds: hover, caption: "No controller: nudge a rotor's slider"}
