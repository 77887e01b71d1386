terrain_dep = declare_dependency(
  dependencies: physics_dep,
  link_with: static_library('terrain',
    'landforms.c',
    'noise.c',
    'recipe.c',
    dependencies: physics_dep,
  ),
)
