liftscope: 1
vehicle:
  base: x500
  gear_time: 500 ms
  model:
    file: surveyor
    scale: 1.1
    up: z
    yaw: 90
    offset: [0, 0, 1 cm]
    bind:
      - {part: camera, signal: height, from: 1, to: 3}
world:
  props:
    - {shape: box, position: [3, 0, 0], model: {file: surveyor, scale: 4}}
actors:
  - {name: mill, shape: box, position: [0, 4, 0], model: {file: surveyor, bind: [{part: 1, signal: time}]}}
duration: 2
events:
  - {at: 1, gear: up}
