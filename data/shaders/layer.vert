// A rectangle from four vertices without attributes.
uniform vec2 corner, size; // as shares of the picture, from its bottom left
uniform vec2 filled;       // the share of the texture that is in use

out vec2 place;

void main() {
  vec2 unit = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  place = unit * filled;
  gl_Position = vec4(2.0 * (corner + unit * size) - 1.0, 0.0, 1.0);
}
