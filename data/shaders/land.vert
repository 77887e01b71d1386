uniform mat4 to_clip;

in vec3 position; // from the eye
in vec3 normal;
in vec3 offset; // its place in the lattice, and how far it has merged into the next

out vec3 place;
out vec4 lit; // the light, and in alpha the steepness
out vec4 air;
out vec3 lattice;

void main() {
  vec3 facing = normalize(normal);
  place = position;
  lit = vec4(light_on(facing), length(facing.xy));
  air = air_before(position);
  lattice = offset;
  gl_Position = to_clip * vec4(position, 1.0);
}
