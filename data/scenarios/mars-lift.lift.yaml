liftscope: 1
title: Lift on Mars
description: How fast must the rotors turn to lift 1.8 kg in air this thin?
vehicle: ingenuity-basic
world: {base: mars, atmosphere: uniform}
events:
  - {at: 0, caption: "Start, then raise the rpm until it lifts off"}
