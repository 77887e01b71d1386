<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/liftscope/Liftscope/shaders">
    <file>air.glsl</file>
    <file>backdrop.vert</file>
    <file>copy.frag</file>
    <file>ground.frag</file>
    <file>land.frag</file>
    <file>land.vert</file>
    <file>layer.frag</file>
    <file>layer.vert</file>
    <file>mars-ground.frag</file>
    <file>mars-land.frag</file>
    <file>mars-sky.frag</file>
    <file>mars.glsl</file>
    <file>pad.frag</file>
    <file>sky.frag</file>
    <file>solid-in-landscape.frag</file>
    <file>solid-in-water.frag</file>
    <file>solid.frag</file>
    <file>solid.vert</file>
    <file>stroke.frag</file>
    <file>stroke.vert</file>
    <file>water.frag</file>
    <file>water.vert</file>
    <file>wire.frag</file>
  </gresource>
</gresources>
