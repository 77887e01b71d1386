wide_motion = []
if host_machine.cpu_family() == 'x86_64'
  wide_motion = static_library('wide-motion', 'multirotor-motion.c', dependencies: mesh_dep,
                               c_args: ['-mavx2', '-DLIFT_MOTION=lift_multirotor_motion_avx2'])
endif

physics_dep = declare_dependency(
  dependencies: mesh_dep,
  link_with: static_library('physics',
    'actor.c',
    'airframe.c',
    'airplane.c',
    'battery.c',
    'body.c',
    'coaxial.c',
    'contact.c',
    'daylight.c',
    'hover.c',
    'impulses.c',
    'multirotor-motion.c',
    'multirotor.c',
    'rig.c',
    'route.c',
    'supply.c',
    'terrain-params.c',
    'terrain.c',
    'turbulence.c',
    'water.c',
    'world.c',
    link_whole: wide_motion,
    dependencies: mesh_dep,
  ),
)
