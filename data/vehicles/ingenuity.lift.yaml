# Published, and quoted second-hand: mass, size, all of `coaxial`, drag area, the pack's cells and
# capacity, efficiency, and the crossovers that the gains give. The inertia is another's estimate. The
# rest is ours.
liftscope: 1
description: NASA's Mars helicopter, with collective and cyclic pitch.
vehicle:
  name: Ingenuity
  kind: coaxial
  home: mars
  mass: 1.8
  inertia: [0.051, 0.049, 0.012]
  rotor:
    radius: 0.605
    time_constant: 1
    max_speed: 4200
  coaxial:
    speed: 2537
    spacing: 0.103
    solidity: 0.148
    lift_slope: 5.5
    zero_lift_pitch: -3.9
    induced_factor: 1.11
    profile_power: 8.75e-4
    cyclic_moment: 0.01908   # 0.55 N·m for 5° at 2600 rpm and 0.0175 kg/m³
    min_collective: -4.5
    max_collective: 17.5
    max_cyclic: 10
    servo_frequency: 12
    servo_damping: 0.85
  drag:
    frame: [0.0398, 0.0398, 0.0398]   # 0.065 m², in Earth's air
  battery:
    cells: 6
    capacity: 2
    resistance: 0.15
    efficiency: 0.78
    voltage_curve: [2.5, 3.3, 3.45, 3.55, 3.63, 3.7, 3.79, 3.88, 3.97, 4.07, 4.2]   # Li-ion
  controller:
    attitude_gain: 65      # roll and pitch cross over at 2.6 Hz
    rate_gain: 15.9
    yaw_gain: 35           # 1.9 Hz
    yaw_rate_gain: 11.6
    height_gain: 1.9       # 1.2 Hz
    climb_gain: 7.3
    position_gain: 0.47    # 0.3 Hz
    velocity_gain: 1.83
    integral_gain: 1
    max_speed: 3
    max_climb: 1
    max_descent: 1
    touchdown_speed: 1
    max_acceleration: 2
    max_yaw_rate: 45
    max_tilt: 20
  stick: {max_angle: 15, roll_rate: 60, pitch_rate: 60, yaw_rate: 45}
