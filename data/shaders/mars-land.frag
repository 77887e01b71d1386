// The soil of Mars on a terrain, with beds of dark rock where it is steep.
uniform sampler2D noise;
uniform float eye_height;

in vec3 place;
centroid in vec4 inner_lit, inner_air;
centroid in float inner_opacity, unity;

out vec4 pixel;

void main() {
  vec4 lit = inner_lit / unity;
  vec4 air = inner_air / unity;
  vec3 around = vec3(place.xy, 1.0);
  vec2 drift_place = (to_drifts * around).xy;
  vec4 plains = texture(noise, (to_plains * around).xy, SHARPER) - 0.5;
  vec4 drifts = texture(noise, drift_place, SHARPER) - 0.5;
  vec3 color = soil(texture(noise, (to_grit * around).xy, SHARPER) - 0.5, drifts, plains,
                    drift_place, fwidth(drift_place));

  float layers = 0.11 * (place.z + eye_height) + plains.b;
  vec3 rock = rust * (0.8 + 0.07 * crests(layers, fwidth(layers)) + 0.3 * drifts.g);
  color = mix(color, rock, ramp(5.0 * lit.a + 2.0 * plains.g - 1.8));

  color *= lit.rgb + flash_on(place);
  pixel = vec4(mix(color, far_soil(air.rgb), air.a), 1.0) * (inner_opacity / unity);
}
