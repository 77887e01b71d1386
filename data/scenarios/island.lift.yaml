liftscope: 1
title: The island
description: A camera drone films a car, a ball and a parasail into the night, until its battery ends the flight.
overlays: off
vehicle: {base: camera-quad, battery: {reserve: 15}}
world:
  time_of_day: 14:57
  time_lapse: 45
  sea_level: 0
  terrain:
    columns: 321
    rows: 241
    spacing: 5
    offset: [0, 0, -7]
    hills:
      - {height: 10, radius: 720, cross_radius: 420, flatness: 0.55, irregularity: 0.2}
      - {x: 330, y: -40, height: 30, radius: 85, cross_radius: 130, irregularity: 0.2}
      - {x: 60, y: -50, height: 15, radius: 45, cross_radius: 110, irregularity: 0.2}
      - {x: -120, y: 110, height: 20, radius: 240, cross_radius: 140, irregularity: 0.4}
    generator: dunes
    relief: 8
    wavelength: 150
    fade: [2.2, 4]
    seed: 3
initial: {position: [-467, -32.7, 62], velocity: [1.3, -3.8, -3.5], attitude: [0, 0, -71]}

actors:
  - name: car   # drives along the beach, kicks the ball, and ends in the sea
    shape: car
    path:
      - {at: 0, position: [-463, -44, 0]}
      - {at: 15, position: [-443, -101, 0]}
      - {at: 35, position: [-396, -165, 0]}
      - {at: 55, position: [-332, -210, 0]}
      - {at: 80, position: [-201, -264, 0]}
      - {at: 100, position: [-63, -293, 0]}
      - {at: 120, position: [75, -294, 0]}
      - {at: 140, position: [214, -268, 0]}
      - {at: 156, position: [317, -220, 0]}
      - {at: 163, position: [365, -204, 0]}
      - {at: 176, position: [411, -240, 0]}
      - {at: 177, position: [411, -240, 0]}
  - name: ball
    shape: ball
    path:
      - {at: 55, position: [-329, -210.5, 0]}
      - {at: 56.5, position: [-319, -204, 3.5]}
      - {at: 58, position: [-311, -195, 0]}
      - {at: 66, position: [-296, -143, 0]}
      - {at: 76, position: [-335, -90, 0]}
      - {at: 86, position: [-362, -35, 0]}
      - {at: 94, position: [-360, -10, 0]}
      - {at: 95, position: [-360, -10, 0]}
  - {name: jetty, shape: jetty, position: [410, -200, 0], yaw: -45, size: [54, 3.5, 6]}
  - name: boat   # circles off the jetty, near enough for a quick return
    shape: boat
    loop: on
    path:
      - {at: 0, position: [545, -300, 0]}
      - {at: 6, position: [537.6, -272.5, 0]}
      - {at: 12, position: [517.5, -252.4, 0]}
      - {at: 18, position: [490, -245, 0]}
      - {at: 24, position: [462.5, -252.4, 0]}
      - {at: 30, position: [442.4, -272.5, 0]}
      - {at: 36, position: [435, -300, 0]}
      - {at: 42, position: [442.4, -327.5, 0]}
      - {at: 48, position: [462.5, -347.6, 0]}
      - {at: 54, position: [490, -355, 0]}
      - {at: 60, position: [517.5, -347.6, 0]}
      - {at: 66, position: [537.6, -327.5, 0]}
      - {at: 72, position: [545, -300, 0]}
  - name: canopy
    shape: canopy
    towed_by: boat
    loop: on
    path:
      - {at: 0, position: [537.6, -327.5, 16]}
      - {at: 6, position: [545, -300, 16]}
      - {at: 12, position: [537.6, -272.5, 16]}
      - {at: 18, position: [517.5, -252.4, 16]}
      - {at: 24, position: [490, -245, 16]}
      - {at: 30, position: [462.5, -252.4, 16]}
      - {at: 36, position: [442.4, -272.5, 16]}
      - {at: 42, position: [435, -300, 16]}
      - {at: 48, position: [442.4, -327.5, 16]}
      - {at: 54, position: [462.5, -347.6, 16]}
      - {at: 60, position: [490, -355, 16]}
      - {at: 66, position: [517.5, -347.6, 16]}
      - {at: 72, position: [537.6, -327.5, 16]}

phases:
  - {name: intro, do: follow, target: car, distance: 12, height: 6, descent: 3.5, duration: 15,
     caption: Descending to the car}
  - {name: orbit, do: orbit, target: car, distance: 12, height: 5, turn_rate: 18, duration: 40,
     caption: Circling the car}
  - {name: chase, do: follow, target: ball, distance: 12, bearing: 140, height: 3.5, acceleration: 3, duration: 36,
     caption: Chasing the ball}
  - {name: low-flight, do: low-flight, position: [325, -35, 0], distance: 12, height: 4, speed: 17,
     acceleration: 2.5, climb: 4, caption: "Low flight: only steep slopes slow it down"}
  - {name: crest, do: orbit, position: [325, -35, 0], distance: 12, height: 6, turn_rate: 6,
     focus_point: [-400, 0, 0], until: sun.elevation < -3, caption: Over the crest until dusk}
  - {name: dive, do: follow, target: canopy, distance: 15, height: 2, speed: 16, acceleration: 3,
     floor: 5, until: arrival, caption: Diving for the parasail}
  - {name: formation, do: formation, target: "boat, canopy", distance: 32, height: 4, turn_rate: 9,
     field_of_view: 100, caption: In formation with boat and parasail}
  - {name: return, when: battery.charge <= 15, do: goto, target: car, towards: jetty, distance: 8,
     height: 2.5, speed: 14, acceleration: 4, until: never,
     caption: "15 % left: back to the sunk car"}
  - {name: forced-landing, when: battery.charge <= 10, do: land, descent: 0.4, focus: car,
     caption: "10 % left: a forced landing on the water"}
  - {name: afloat, do: drift, focus: boat, until: battery.charge <= 8,
     caption: "Afloat: only the electronics still draw current"}
  - {name: shutdown, do: shutdown, duration: 2, caption: "8 % left: shutdown"}
