test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LC_ALL': 'C.UTF-8',
})

# Each folder appends [suite, name, dependencies] for its tests/SUITE/test-NAME.c. The programs in
# display_tests run on a virtual display of their own.
plain_tests = []
display_tests = []

subdir('docs')
subdir('series')
if gui
  subdir('plot')
  subdir('render')
  subdir('video')
endif

programs = {}
foreach entry : plain_tests + display_tests
  suite = entry[0]
  name = '@0@-@1@'.format(suite, entry[1])
  program = executable('test-' + name, suite / 'test-@0@.c'.format(entry[1]),
                       dependencies: entry[2])
  programs += {name: program}
  if entry in display_tests
    test(name, find_program('support/with-display'), args: [program, '--tap'], suite: suite,
         protocol: 'tap', env: test_env, timeout: 300, is_parallel: false)
  else
    test(name, program, args: '--tap', suite: suite, protocol: 'tap', env: test_env, timeout: 300)
  endif
endforeach

run_target('update-docs', command: programs['docs-reference'],
           env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'LIFT_UPDATE_DOCS': '1'})
