if gui
  subdir('shaders')
endif
