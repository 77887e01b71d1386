json = dependency('json-glib-1.0', include_type: 'system')
with_display = find_program('with-display')

support_dep = declare_dependency(
  include_directories: '..',
  dependencies: [sim_dep, json],
  link_with: static_library('support', 'folder.c', 'process.c', 'trial.c',
    include_directories: '..',
    dependencies: [sim_dep, json],
  ),
)

if gui
  movie_dep = declare_dependency(
    include_directories: '..',
    link_with: static_library('movie', 'movie.c',
      include_directories: '..',
      dependencies: [gio, ffmpeg, libm],
    ),
  )
  room_dep = declare_dependency(
    sources: files('room.c'),
    dependencies: dependency('libpulse-simple', include_type: 'system'),
  )
endif
