// The plane z = 0 on Mars, found along each pixel's ray.
uniform sampler2D noise;
uniform vec3 eye;

in vec3 on_cone;

out vec4 pixel;

void main() {
  vec3 around = vec3(on_cone.xy * (eye.z / max(on_cone.z, 1e-5)), 1.0);
  vec2 drift_place = (to_drifts * around).xy;
  vec3 color = soil(texture(noise, (to_grit * around).xy, SHARPER) - 0.5,
                    texture(noise, drift_place, SHARPER) - 0.5,
                    texture(noise, (to_plains * around).xy, SHARPER) - 0.5, drift_place,
                    fwidth(drift_place));

  vec3 place = vec3(around.xy, -eye.z);
  vec4 air = air_before(place);
  float hazy = max(air.a, 1.0 / (1.0 + 60.0 * on_cone.z) - 0.03);
  pixel = vec4(mix(color * (tint + flash_on(place)), far_soil(air.rgb), hazy), 1.0);
}
