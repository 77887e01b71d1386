// A round landing pad of radius 1, with an H that is upright for a vehicle facing east.
uniform float margin; // how much larger the cone is
uniform float opacity;

in vec3 on_cone;

out vec4 pixel;

// How much of a pixel of size `blur` is covered by the band from -half_width to half_width.
float band(float place, float half_width, float blur) {
  return max(min(place + 0.5 * blur, half_width) - max(place - 0.5 * blur, -half_width), 0.0) / blur;
}

void main() {
  vec2 place = on_cone.xy * margin;
  vec2 blur = fwidth(place) + 1e-5;
  float radius = length(place);
  float radial_blur = fwidth(radius) + 1e-5;

  float posts = band(place.x, 0.42, blur.x) * band(abs(place.y) - 0.25, 0.055, blur.y);
  float bar = band(place.x, 0.055, blur.x) * band(place.y, 0.195, blur.y);
  vec3 color = vec3(0.44, 0.48, 0.56);
  color = mix(color, vec3(0.9, 0.93, 1.0), min(posts + bar, 1.0));
  color = mix(color, vec3(0.98, 0.83, 0.3), band(radius - 0.82, 0.04, radial_blur));
  color = mix(color, vec3(0.3, 0.33, 0.39), band(radius - 1.0, 0.03, radial_blur));

  pixel = vec4(color * vec3(1.0, 0.96, 0.88) * tint, 1.0) * opacity * band(radius, 1.0, radial_blur);
}
