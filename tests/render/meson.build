scenes_dep = declare_dependency(include_directories: '..', dependencies: render_dep)
canvas_dep = declare_dependency(sources: 'canvas.c', dependencies: scenes_dep)
scene_view_dep = declare_dependency(
  dependencies: [scenes_dep, adwaita],
  link_with: static_library('scene-view', '../../src/app/scene-view.c',
    dependencies: [render_dep, adwaita],
  ),
)

plain_tests += [
  ['render', 'camera', scenes_dep],
  ['render', 'parts', scenes_dep],
  ['render', 'pictures', canvas_dep],
]
display_tests += [['render', 'scene-view', scene_view_dep]]

benchmark('scene-view', find_program('../support/with-display'), timeout: 300,
          args: executable('bench-scene-view', 'bench-scene-view.c', dependencies: scene_view_dep))
