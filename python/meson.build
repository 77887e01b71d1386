python.install_sources(
  'liftscope/__init__.py',
  'liftscope/_library.py',
  'liftscope/batch.py',
  'liftscope/flight.py',
  'liftscope/py.typed',
  'liftscope/sim.py',
  subdir: 'liftscope', pure: not wheel,
)
python.install_sources(
  'liftscope/envs/__init__.py',
  'liftscope/envs/actions.py',
  'liftscope/envs/fleet.py',
  'liftscope/envs/single.py',
  'liftscope/envs/task.py',
  'liftscope/envs/vector.py',
  subdir: 'liftscope/envs', pure: not wheel,
)

if not wheel
  configure_file(
    input: 'library-path.in',
    output: 'library-path',
    configuration: {'LIBDIR': get_option('prefix') / get_option('libdir')},
    install_dir: python.get_install_dir(pure: true) / 'liftscope',
  )
endif
