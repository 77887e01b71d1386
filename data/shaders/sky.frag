// A graded sky with the sun or the moon, a deck of clouds and two ranges of hills,
// all too far away to move.
uniform sampler2D noise;
uniform vec3 cloud, hills;
uniform float cloud_cover;
uniform float hill_height; // as a sine
uniform float hill_opacity;

in vec3 on_cone;

out vec4 pixel;

void main() {
  vec3 ray = normalize(on_cone);
  vec3 color = clear_sky(ray);

  // Both are drawn about five times too large, as the eye remembers them.
  float off = length(ray - light);
  float shining = min(3.0 * sunlight.r + darkness, 1.0);
  float disc = clamp((0.024 - off) / (fwidth(off) + 0.001) + 0.5, 0.0, 1.0);
  color += (1.0 - 0.8 * color) * 0.6 * sunlight / (1.0 + 260.0 * off * off);
  color = mix(color, vec3(1.0, 0.99, 0.93), disc * shining);

  // The deck curves down to the horizon, where it thins out.
  float billow = textureLod(noise, ray.xy * (0.11 / (ray.z + 0.16)), 0.0).b;
  float density = smoothstep(0.0, 0.34, billow + 0.5 * cloud_cover - 0.74);
  color = mix(color, cloud, 0.85 * density * smoothstep(0.02, 0.14, ray.z));

  // A circle through the noise gives skylines that close on themselves.
  vec2 skylines = hill_height * (textureLod(noise, 0.3 * ray.xy, 0.0).ab * vec2(1.3, 0.6) - 0.1);
  vec2 cover = clamp((skylines - ray.z) / (fwidth(ray.z) + 0.0004) + 0.5, 0.0, 1.0);
  cover *= hill_opacity;
  float mist = 1.0 - min(ray.z / hill_height, 1.0);
  color = mix(color, mix(hills, haze, 0.56 + 0.2 * mist), cover.x);
  color = mix(color, mix(hills, haze, 0.3 + 0.2 * mist * mist), cover.y);

  pixel = vec4(color, 1.0);
}
