# See multirotor-motion.h.
instruction_sets = {'': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {'_avx2': ['-mavx2']}
endif
motions = []
foreach suffix, flags : instruction_sets
  foreach pack : ['1', '4']
    name = 'motion_of_' + pack + suffix
    motions += static_library(name, 'multirotor-motion.c', dependencies: mesh_dep,
                              c_args: [flags, '-DLIFT_PACK=' + pack, '-DLIFT_MOTION=lift_' + name])
  endforeach
endforeach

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
    'multirotor.c',
    'rig.c',
    'route.c',
    'supply.c',
    'terrain-params.c',
    'terrain.c',
    'turbulence.c',
    'water.c',
    'world.c',
    link_whole: motions,
    dependencies: mesh_dep,
  ),
)
