<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/liftscope">
    <file>scenarios/backflip.lift.yaml</file>
    <file>scenarios/hover.lift.yaml</file>
    <file>scenarios/island.lift.yaml</file>
    <file>scenarios/mars-first-flight.lift.yaml</file>
    <file>scenarios/mars-lift.lift.yaml</file>
    <file>scenarios/motor-failure.lift.yaml</file>
    <file>scenarios/rotor-sliders.lift.yaml</file>
    <file>scenarios/step.lift.yaml</file>
    <file>scenarios/stick-flying.lift.yaml</file>
    <file>scenarios/survey.lift.yaml</file>
    <file>scenarios/test-stand.lift.yaml</file>
    <file>scenarios/tour.lift.yaml</file>
    <file>vehicles/airplane.lift.yaml</file>
    <file>vehicles/camera-quad.lift.yaml</file>
    <file>vehicles/crazyflie.lift.yaml</file>
    <file>vehicles/firefly.lift.yaml</file>
    <file>vehicles/hummingbird.lift.yaml</file>
    <file>vehicles/ingenuity-basic.lift.yaml</file>
    <file>vehicles/ingenuity.lift.yaml</file>
    <file>vehicles/lecture-quad.lift.yaml</file>
    <file>vehicles/x500.lift.yaml</file>
    <file>worlds/earth.lift.yaml</file>
    <file>worlds/mars.lift.yaml</file>
  </gresource>
</gresources>
