liftscope: 1
title: Stick flying
description: Fly an airplane over a mesh of triangles with a virtual joystick, keys or a gamepad.
vehicle:
  base: airplane
  airplane: {bank_turns: on}
overlays: off
world:
  terrain:
    columns: 41
    rows: 41
    spacing: 100
    hills:
      - {x: -500, y: 550, height: 220, radius: 600}
      - {x: 300, y: -650, height: 300, radius: 700}
      - {x: 1200, y: 700, height: 260, radius: 650}
      - {x: -1200, y: -800, height: 140, radius: 500}
      - {x: 600, y: 50, height: 70, radius: 400}
initial: {position: [-1700, 0, 150]}
events:
  - {at: 0, caption: "Click the right pad to take the stick"}
  - {at: 12, caption: ""}
