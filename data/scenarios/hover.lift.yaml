liftscope: 1
title: Hover
description: What it costs the battery just to stay in one place.
vehicle: camera-quad
initial: {position: [0, 0, 2], above_surface: on}
