liftscope: 1
title: Survey
description: A 3D model whose gear folds, whose rotors turn and whose camera tilts.
vehicle:
  base: camera-quad
  name: Surveyor
  leg_length: 0.14
  model: surveyor
overlays: off
events:
  - {at: 1, goto: [0, 0, 2.5], caption: Take-off}
  - {at: 3, gear: up, caption: "The gear folds, out of the camera's way"}
  - {at: 6, yaw: 150, caption: ""}
  - {at: 9, goto: [-9, 5, 4], caption: "The camera stays level while the airframe leans"}
  - {at: 15, goto: [0, 0, 2.5], yaw: -30, caption: ""}
  - {at: 21, gear: down, caption: Gear down}
  - {at: 23.5, land: true, caption: Landing}
  - {at: 29, caption: "Your turn: File › 3D Models opens this model, or one of yours"}
