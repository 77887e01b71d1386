test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LIFTSCOPE': liftscope.full_path(),
  'LIFTSCOPE_IMPORT': liftscope_import.full_path(),
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-data', # the user's models stay out of it
  'LC_ALL': 'C.UTF-8',
  'G_SLICE': 'always-malloc', # so that sanitizers see every block
  'UBSAN_OPTIONS': 'halt_on_error=1',
})
test_env.set('LIFT_CFLAGS', get_option('b_sanitize') == 'none' ? ''
                            : '-fsanitize=' + get_option('b_sanitize'))
subdir('support')
subdir('plugin')

# Each entry is [suite, name, further dependencies] for tests/SUITE/test-NAME.c.
plain_tests = [
  ['base', 'crew', []],
  ['base', 'files', []],
  ['base', 'numbers', []],
  ['base', 'pages', []],
  ['base', 'random', []],
  ['base', 'rotation', []],
  ['base', 'table', []],
  ['schema', 'formula', []],
  ['schema', 'rewrite', []],
  ['schema', 'yaml', []],
  ['mesh', 'manifest', []],
  ['physics', 'actors', []],
  ['physics', 'battery', []],
  ['physics', 'contact', []],
  ['physics', 'multirotor', []],
  ['physics', 'terrain', []],
  ['terrain', 'heightmap', []],
  ['terrain', 'recipe', []],
  ['physics', 'scenery', []],
  ['physics', 'turbulence', []],
  ['linear', 'linear', []],
  ['control', 'autopilot', []],
  ['control', 'follower', []],
  ['control', 'gimbal', []],
  ['control', 'laws', []],
  ['control', 'mixer', []],
  ['control', 'planner', []],
  ['plugin', 'plugin', [live_dep, plugin_dep]],
  ['sim', 'advice', []],
  ['sim', 'condition', []],
  ['sim', 'course', []],
  ['sim', 'dress', []],
  ['sim', 'flight', []],
  ['sim', 'flow', []],
  ['sim', 'mars', []],
  ['sim', 'phases', []],
  ['sim', 'scenario', []],
  ['sim', 'stick', []],
  ['sim', 'teaching', []],
  ['edit', 'edits', edit_dep],
  ['edit', 'lesson', edit_dep],
  ['edit', 'lists', edit_dep],
  ['edit', 'model-files', edit_dep],
  ['edit', 'saving', edit_dep],
  ['edit', 'takes', edit_dep],
  ['edit', 'terrain-files', edit_dep],
  ['edit', 'vehicle-file', edit_dep],
  ['series', 'history', series_dep],
  ['log', 'csv', log_dep],
  ['log', 'dataflash', log_dep],
  ['log', 'real', log_dep],
  ['log', 'ulog', log_dep],
  ['analysis', 'inertia', analysis_dep],
  ['analysis', 'linear-model', analysis_dep],
  ['analysis', 'measures', analysis_dep],
  ['analysis', 'propeller', analysis_dep],
  ['analysis', 'stability', analysis_dep],
  ['analysis', 'stand', analysis_dep],
  ['live', 'live', live_dep],
  ['live', 'replay', live_dep],
  ['live', 'run', live_dep],
  ['api', 'library', liftscope_dep],
  ['cli', 'analyze', []],
  ['cli', 'commands', []],
  ['cli', 'fit', []],
  ['cli', 'flights', []],
  ['cli', 'island', []],
  ['cli', 'logs', log_dep],
  ['cli', 'models', []],
  ['cli', 'progress', cli_dep],
  ['cli', 'sweep', []],
  ['importer', 'import', importer_dep],
  ['docs', 'reference', []],
  ['project', 'layout', []],
  ['project', 'outside', []],
]
# These run on a virtual display of their own.
display_tests = []
executables = [liftscope, liftscope_import, libliftscope, controllers]

if gui
  subdir('plot')
  subdir('render')
  executables += liftscope_window
  plain_tests += [
    ['app', 'plot', plot_dep],
    ['app', 'stick-logic', app_dep],
    ['plot', 'range', plot_dep],
    ['plot', 'stack', plot_support_dep],
    ['plot', 'traces', plot_support_dep],
    ['plot', 'xy-chart', plot_dep],
    ['render', 'camera', render_dep],
    ['render', 'costumes', canvas_dep],
    ['render', 'landscape', canvas_dep],
    ['render', 'likenesses', render_dep],
    ['render', 'parts', render_dep],
    ['render', 'pictures', canvas_dep],
    ['render', 'relief', render_dep],
    ['video', 'sound', video_dep],
    ['video', 'video', [video_dep, movie_dep,
     declare_dependency(link_args: '-Wl,--wrap=avcodec_find_encoder_by_name')]],
  ]
  booth_dep = declare_dependency(sources: ['app/booth.c', 'app/driver.c'], dependencies: app_dep)
  display_tests += [
    ['app', 'analysis', booth_dep],
    ['app', 'charts-view', [app_dep, plot_support_dep]],
    ['app', 'control', booth_dep],
    ['app', 'controller', [booth_dep, liftscope_dep]],
    ['app', 'datasheets', booth_dep],
    ['app', 'files', booth_dep],
    ['app', 'flight-view', booth_dep],
    ['app', 'forms', booth_dep],
    ['app', 'gallery', booth_dep],
    ['app', 'gamepads', [booth_dep, dependency('umockdev-1.0', include_type: 'system')]],
    ['app', 'keyboard', booth_dep],
    ['app', 'launch', movie_dep],
    ['app', 'lecture',
     [booth_dep, movie_dep, declare_dependency(link_args: '-Wl,--wrap=statvfs64')]],
    ['app', 'logs', booth_dep],
    ['app', 'recorder', [app_dep, epoxy, movie_dep, room_dep]],
    ['app', 'render', movie_dep],
    ['app', 'scene-view', app_dep],
    ['app', 'stick',
     [booth_dep, declare_dependency(link_args: '-Wl,--wrap=gdk_event_get_event_type')]],
    ['app', 'top-view', booth_dep],
    ['app', 'viewer', booth_dep],
    ['app', 'window', [app_dep, movie_dep, declare_dependency(sources: 'app/driver.c')]],
    ['docs', 'manual', log_dep],
    ['project', 'install', []],
  ]
endif

programs = {}
foreach group : [[plain_tests, false], [display_tests, true]]
  foreach entry : group[0]
    name = '@0@-@1@'.format(entry[0], entry[1])
    program = executable('test-' + name, entry[0] / 'test-@0@.c'.format(entry[1]),
                         dependencies: [support_dep, entry[2]])
    programs += {name: program}
    test(name, group[1] ? with_display : program, args: group[1] ? [program, '--tap'] : '--tap',
         suite: [entry[0], group[1] ? ['display'] : []], protocol: 'tap',
         env: test_env, depends: executables, timeout: 300, is_parallel: not group[1])
  endforeach
endforeach

# An interpreter cannot load a library that has sanitizers.
if python.found() and get_option('b_sanitize') == 'none'
  test_env.set('LIFTSCOPE_LIBRARY', libliftscope.full_path())
  test_env.set('PYTHONPATH', meson.project_source_root() / 'python')
  test_env.set('PYTHONDONTWRITEBYTECODE', '1')
  with_python = find_program('support/with-python')
  foreach name : ['package', 'envs']
    test('python-' + name, with_python, args: files('python/test_@0@.py'.format(name)),
         suite: 'python', protocol: 'tap', env: test_env, depends: executables, timeout: 600)
  endforeach
  benchmark('envs', with_python, args: files('python/bench_envs.py'), env: test_env,
            depends: executables, timeout: 1200)
endif

# Without libFuzzer they are only compiled, so that they keep up with the code.
fuzzers = {
  'heightmap': ['heightmap', []],
  'model': ['model', []],
  'scenario': ['scenario', []],
  'ulog': ['log', '-DFUZZED=LIFT_LOG_ULOG'],
  'dataflash': ['log', '-DFUZZED=LIFT_LOG_DATAFLASH'],
  'dataflash-text': ['log', '-DFUZZED=LIFT_LOG_DATAFLASH_TEXT'],
  'csv': ['log', '-DFUZZED=LIFT_LOG_CSV'],
}
foreach name, made_of : fuzzers
  build_target('fuzz-' + name, 'fuzz/fuzz-@0@.c'.format(made_of[0]), c_args: made_of[1],
               dependencies: [live_dep, importer_dep],
               target_type: get_option('fuzz') ? 'executable' : 'static_library',
               link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [])
endforeach

executable('fly', '../examples/fly.c', dependencies: liftscope_dep)

run_target('update-docs', command: programs['docs-reference'],
           env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'LIFT_UPDATE_DOCS': '1'})

mujoco = cc.find_library('mujoco', has_headers: 'mujoco/mujoco.h', required: false, disabler: true)
benchmark('run', executable('bench-run', 'cli/bench-run.c', 'baselines/bare-loop.c',
                            'baselines/mujoco.c', dependencies: [support_dep, mujoco]),
          env: test_env, depends: executables, timeout: 300)
benchmark('stability', executable('bench-stability', 'analysis/bench-stability.c',
                                  dependencies: [support_dep, analysis_dep]), timeout: 300)
benchmark('edit', executable('bench-edit', 'edit/bench-edit.c',
                             dependencies: [support_dep, edit_dep]), timeout: 300)
benchmark('terrain', executable('bench-terrain', 'terrain/bench-terrain.c',
                                dependencies: [support_dep, edit_dep]), timeout: 300)
benchmark('log', executable('bench-log', 'log/bench-log.c', dependencies: [support_dep, log_dep]),
          timeout: 600)
benchmark('import', executable('bench-import', 'importer/bench-import.c',
                               dependencies: [support_dep, importer_dep]),
          env: test_env, depends: executables, timeout: 300)
if gui
  executable('monkey', 'app/monkey.c', dependencies: [support_dep, booth_dep], export_dynamic: true)
  benchmark('charts', executable('bench-charts', 'plot/bench-charts.c',
                                 dependencies: [support_dep, plot_support_dep, plplot]), timeout: 300)
  benchmark('render', executable('bench-render', 'render/bench-render.c',
                                 dependencies: [support_dep, canvas_dep]), timeout: 300)
  benchmark('analysis', with_display, env: test_env, depends: executables, timeout: 600,
            args: executable('bench-analysis', 'app/bench-analysis.c',
                             dependencies: [support_dep, booth_dep]))
  benchmark('video', with_display, env: test_env, depends: executables, timeout: 600,
            args: executable('bench-video', 'app/bench-video.c',
                             dependencies: [support_dep, movie_dep, room_dep]))
  benchmark('window', with_display, env: test_env, depends: executables, timeout: 600,
            args: executable('bench-window', 'app/bench-window.c', dependencies: support_dep))
endif
