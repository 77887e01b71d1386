plain_tests += [['series', 'history', [series_dep]]]
