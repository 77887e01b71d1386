// Lifts the triangles of the bed to the surface.
uniform mat4 to_clip;
uniform float sea; // its height from the eye

in vec3 position;

out vec3 bed;
centroid out vec4 inner_air; // as in land.vert
centroid out float unity;

void main() {
  vec3 place = vec3(position.xy, sea);
  bed = position;
  vec4 air = air_before(place);
  // It has the sky's colour at the horizon, so no edge needs smoothing there.
  air.a = max(air.a * air.a, 1.0 + 110.0 * sea / length(place));
  inner_air = air;
  unity = step(-1.0, air.a);
  gl_Position = to_clip * vec4(place, 1.0);
}
