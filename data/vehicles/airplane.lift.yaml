# All figures are ours.
liftscope: 1
description: An airplane without aerodynamics, which goes where its nose points.
vehicle:
  name: Airplane
  kind: airplane
  airplane: {speed: 40, span: 8}
  stick: {mode: rate, roll_rate: 90, pitch_rate: 45, yaw_rate: 20, max_angle: 60}
