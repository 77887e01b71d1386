# Published in gym-pybullet-drones: mass, inertia, layout, thrust coefficient, top speed and radius.
# The motor lag is RotorPy's. The torque coefficient is ours: their 7.24e-10 would need more power
# than Bitcraze measured. Drag and battery are ours, for the 7 W of a hover on Bitcraze's stand.
liftscope: 1
description: Bitcraze's 27 g research quadcopter.
vehicle:
  name: Crazyflie
  mass: 27 g
  inertia: [1.4e-5, 1.4e-5, 2.17e-5]
  layout: x
  arm_length: 0.0397
  rotor:
    thrust_coefficient: 2.8816e-8
    torque_coefficient: 1.72e-10
    time_constant: 0.072
    max_speed: 2274 rad/s
    radius: 0.0231
    drag: [1e-6, 1e-6]
  battery:
    cells: 1
    capacity: 0.25
    resistance: 0.2
    efficiency: 0.35
