movie_dep = declare_dependency(
  include_directories: '..',
  link_with: static_library('movie', '../support/movie.c',
    include_directories: '..',
    dependencies: [gio, ffmpeg],
  ),
)
folder_dep = declare_dependency(include_directories: '..', sources: 'folder.c')
recorder_dep = declare_dependency(
  sources: ['../../src/app/capture.c', '../../src/app/recorder.c'],
  dependencies: [video_dep, gtk],
)

plain_tests += [['video', 'video', [video_dep, movie_dep, folder_dep]]]
display_tests += [['video', 'recorder', [recorder_dep, epoxy, movie_dep, folder_dep]]]
