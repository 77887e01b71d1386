# On Debian, Meson's own choice under /usr/local is a folder that Python does not search.
searched = run_command(python, '-c', 'import site; print(*site.getsitepackages(), sep="\\n")',
                       check: true).stdout().split('\n')
site = python.get_install_dir(pure: not wheel)
foreach folder : wheel ? [] : searched
  if folder.startswith(get_option('prefix') / 'lib')
    site = folder
    break
  endif
endforeach

install_subdir('liftscope', install_dir: site,
               exclude_directories: ['__pycache__', 'envs/__pycache__'])
if not wheel
  configure_file(
    input: 'library-path.in',
    output: 'library-path',
    configuration: {'LIBDIR': get_option('prefix') / get_option('libdir')},
    install_dir: site / 'liftscope',
  )
endif
