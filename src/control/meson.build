control_dep = declare_dependency(
  dependencies: physics_dep,
  link_with: static_library('control',
    'autopilot.c',
    'cascade.c',
    'flip.c',
    'follower.c',
    'gimbal.c',
    'integral.c',
    'mixer.c',
    'tuning.c',
    dependencies: physics_dep,
  ),
)
