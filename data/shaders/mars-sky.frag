// A dusty sky with a small sun in a halo, and the rim of a crater, too far away to move.
uniform sampler2D noise;
uniform vec3 halo;
uniform float hill_height; // as a sine

in vec3 on_cone;

out vec4 pixel;

void main() {
  vec3 ray = normalize(on_cone);
  vec3 color = clear_sky(ray);

  // Fine dust scatters blue light forwards.
  float off = length(ray - sun);
  color = mix(color, halo, (1.0 - darkness) / (1.0 + 16.0 * off * off));
  color += (1.0 - color) * 0.7 * (1.0 - darkness) / (1.0 + 700.0 * off * off);
  color = mix(color, vec3(0.98, 0.99, 1.0), ramp((0.013 - off) / (fwidth(off) + 0.001) + 0.5));

  // The far rim, and before it the flat-topped remains of a delta. Both have gullies and beds.
  vec2 bearing = normalize(ray.xy + 1e-6);
  float height = ray.z / hill_height;
  vec4 outline = textureLod(noise, 0.21 * bearing + 0.37, 0.0);
  vec2 skylines = vec2(0.75 + 1.1 * outline.a + 0.12 * outline.g,
                       min(3.2 * outline.b - 1.35, 0.5 + 0.16 * outline.g));
  vec2 cover = clamp((skylines - height) / (fwidth(height) + 0.006) + 0.5, 0.0, 1.0);
  vec4 face = textureLod(noise, (0.8 + 0.05 * height) * bearing + vec2(0.03, -0.04) * height, 0.0) - 0.5;
  float beds = abs(2.0 * fract(5.0 * height + face.a) - 1.0) - 0.5;

  vec3 air = clear_sky(vec3(bearing, 0.0));
  vec3 foot = far_soil(air);
  vec3 wall = mix(rim * (1.0 + 0.75 * face.b + 0.3 * face.g), air, 0.42);
  vec3 cliff = mix(rim * (0.9 + 0.5 * face.g + 0.12 * beds), air, 0.16);
  color = mix(color, mix(foot, wall, ramp(1.6 * height)), cover.x);
  color = mix(color, mix(foot, cliff, ramp(3.5 * height)), cover.y);
  pixel = vec4(color, 1.0);
}
