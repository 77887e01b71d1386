// Lifts the triangles of the bed to the surface.
uniform mat4 to_clip;
uniform float sea; // its height from the eye

in vec3 position;

out vec3 bed;
out vec4 air;

void main() {
  vec3 place = vec3(position.xy, sea);
  bed = position;
  air = air_before(place);
  gl_Position = to_clip * vec4(place, 1.0);
}
