uniform mat4 to_clip;

in vec3 position; // from the eye
in vec3 normal;
in vec3 offset; // its place in the lattice, and how far it has merged into the next
in vec3 finish; // opacity, sunshine and convexity

out vec3 place;
// Multisampling would extrapolate these wildly on the seals, which have no area.
centroid out vec4 inner_lit; // the light, and in alpha the steepness
centroid out vec4 inner_air;
centroid out float inner_opacity;
// Mesa's software corrects the perspective of centroid values at the pixel's centre, which makes
// the horizon sparkle. Dividing them by this takes the error out.
centroid out float unity;
out vec3 lattice;

void main() {
  vec3 facing = normalize(normal);
  place = position;
  // Slopes are lit as if steeper, and hollows darker, or gentle hills would look flat.
  vec3 steeper = normalize(facing * vec3(1.8, 1.8, 1.0));
  // A low sun is lifted, to keep level ground from going dark.
  float direct = finish.y * max(dot(steeper, normalize(light + vec3(0.0, 0.0, 0.14))), 0.0);
  vec3 sum = 0.56 * (0.7 + 0.3 * steeper.z) * skylight + 1.02 * direct * sunlight;
  // Light adds up linearly, but colours are sRGB, and must not burn out.
  vec3 shown = sqrt(sum / (0.85 + 0.3 * sum));
  inner_lit = vec4(shown * (1.0 + clamp(2.2 * finish.z, -0.2, 0.08)), length(facing.xy));
  inner_air = air_before(position);
  unity = step(-1.0, finish.x); // a plain 1 would not be interpolated
  lattice = offset;
  inner_opacity = finish.x;
  gl_Position = to_clip * vec4(position, 1.0);
}
