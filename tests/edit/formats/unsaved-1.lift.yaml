# liftscope-unsaved 1 Heavy%20quad /  0 
liftscope: 1
title: Heavy quad
vehicle:
  base: camera-quad
  mass: 1800 g
