plain_tests += [['docs', 'reference', sim_dep]]
