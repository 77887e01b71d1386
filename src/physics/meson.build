physics_dep = declare_dependency(
  dependencies: schema_dep,
  link_with: static_library('physics',
    'airframe.c',
    'battery.c',
    'contact.c',
    'hover.c',
    'multirotor.c',
    'supply.c',
    'world.c',
    dependencies: schema_dep,
  ),
)
