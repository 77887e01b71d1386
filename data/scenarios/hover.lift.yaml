liftscope: 1
title: Hover
description: Holds its place at 2 m while the battery drains.
vehicle: camera-quad
initial: {position: [0, 0, 2]}
