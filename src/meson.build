# Each folder uses only those before it.
subdir('base')
subdir('series')
if gui
  subdir('plot')
  subdir('render')
  subdir('video')
endif
