# Format 1, as users have it. Never edit this file: it must keep opening as it is.
liftscope: 1
title: The scenery and phases of format 1
seed: 7
vehicle:
  base: x500
  gimbal: {field_of_view: 60, max_down: 80, max_up: 20, max_roll: 25}
  strobe: on
  controller: {filming_acceleration: 1.5, approach_gain: 1, feed_forward: on}
world:
  wind: [2, 0, 0]
  turbulence: on
  time_of_day: 17:30
  time_lapse: 60
  sea_level: 0
  terrain:
    columns: 4
    rows: 3
    spacing: 100
    offset: [0, 0, -4]
    style: wireframe
    landscape: [[0, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 0]]
    hills: [{x: 0, y: 0, height: 8, radius: 150, cross_radius: 120, heading: 10, flatness: 0.2, irregularity: 0.1}]
    generator: dunes
    relief: 2
    wavelength: 400
    seed: 3
    fade: [0, 2]
initial: {position: [0, 0, 5], above_surface: on}
actors:
  - {name: jetty, shape: jetty, position: [0, -120, 0], yaw: 90, size: [20, 3, 5], rests_on: surface}
  - name: boat
    shape: boat
    loop: on
    path: [{at: 0, position: [20, -90, 0]}, {at: 30, position: [60, -90, 0]}, {at: 60, position: [20, -90, 0]}]
  - {name: wing, shape: canopy, position: [40, -110, 15], towed_by: boat}
phases:
  - {name: a, do: goto, position: [10, 0, 10], tolerance: 2, focus: ahead, caption: Go, camera: gimbal}
  - {name: b, do: low-flight, position: [0, -50, 0], height: 3, margin: 2, speed: 10, climb: 2,
     descent: 2, acceleration: 2, vertical_acceleration: 1, floor: 2}
  - {name: c, do: follow, target: boat, distance: 12, bearing: 90, until: arrival or time > 40}
  - {name: d, do: orbit, turn_rate: -10, focus_point: [0, 0, 0], field_of_view: 40, duration: 2}
  - {name: e, do: formation, target: "boat, wing", focus: wing}
  - {name: f, when: time >= 1 min, do: land, target: boat, towards: jetty, distance: 15}
  - {name: g, do: drift, duration: 1}
  - {name: h, do: shutdown}
