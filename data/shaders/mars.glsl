// What the sky, the plain and the hills of Mars share.
uniform mat3 to_grit, to_drifts, to_plains;
uniform vec3 rust, dust, rim;

// Both the far ground and the foot of the crater's rim, so no edge needs smoothing between them.
vec3 far_soil(vec3 air) {
  return mix(rim, air, 0.55);
}

// From -1 to 1 and back in each turn, and fading as a pixel of size `blur` comes to span one.
float crests(float turns, float blur) {
  float wave = abs(2.0 * fract(turns) - 1.0);
  return (wave * wave * (6.0 - 4.0 * wave) - 1.0) * ramp(1.2 - 2.6 * blur);
}

// Gravel and dark sand, with drifts of dust in which the wind has left ripples. The samples are of
// the noise through the three maps, less one half; `blur` is a pixel's size in `drift_place`.
vec3 soil(vec4 grit, vec4 drifts, vec4 plains, vec2 drift_place, vec2 blur) {
  float sandy = ramp(0.55 + 3.2 * drifts.a + 1.2 * plains.b);
  vec3 color = mix(rust, dust, ramp(0.2 + 0.4 * sandy + 0.7 * drifts.g + 0.9 * plains.g));
  color *= mix(vec3(1.0), vec3(0.72, 0.76, 0.84), ramp(-3.0 * plains.a - 1.2 * drifts.b - 0.25));

  float ripples = crests(170.0 * drift_place.x + 9.0 * drifts.b + 0.8 * grit.a, 170.0 * blur.x);
  float dunes = crests(11.0 * drift_place.x + 1.6 * drifts.a + 9.0 * plains.a, 11.0 * blur.x);
  float gravel = grit.g - 1.5 * ramp(-grit.g - 0.17);
  return color * (1.0 + 0.085 * sandy * ripples + 0.05 * dunes + (0.5 - 0.36 * sandy) * gravel);
}
