video_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('video',
    'canvas.c',
    'encoder.c',
    'ffmpeg.c',
    'mp4.c',
    'muxer.c',
    'picture.c',
    'repeater.c',
    'video.c',
    dependencies: [base_dep, ffmpeg, dependency('threads')],
  ),
)
