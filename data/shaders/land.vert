uniform mat4 to_clip;

in vec3 position; // from the eye
in vec3 normal;
in vec3 offset; // its place in the lattice, and how far it has merged into the next
in float color; // only its opacity

out vec3 place;
out vec4 lit; // the light, and in alpha the steepness
out vec4 air;
out vec3 lattice;
out float opacity;

void main() {
  vec3 facing = normalize(normal);
  place = position;
  // Slopes are lit as if steeper, in place of the shadows that they would cast.
  lit = vec4(light_on(normalize(facing * vec3(1.8, 1.8, 1.0))), length(facing.xy));
  air = air_before(position);
  lattice = offset;
  opacity = color;
  gl_Position = to_clip * vec4(position, 1.0);
}
