# The example, and controllers with one fault each.
controllers = [shared_module('mine', meson.project_source_root() / 'examples/controller.c',
                             name_prefix: '', include_directories: public_include,
                             dependencies: libm)]
foreach fault : ['none', 'static', 'version', 'name', 'memory', 'range', 'nan']
  controllers += shared_module(fault, 'whole.c', name_prefix: '',
                               c_args: ['-DFAULT="@0@"'.format(fault),
                                        '-DNAME="@0@"'.format(fault == 'name' ? 'pid' : 'whole'),
                                        '-DAHEAD=@0@'.format(fault == 'version' ? 1 : 0)],
                               include_directories: public_include, dependencies: libm,
                               gnu_symbol_visibility: 'hidden')
endforeach
