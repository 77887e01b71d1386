uniform vec2 picture_size;

in vec2 position; // in logical pixels from the top left
in vec3 offset;
in vec4 color;

out vec3 from_middle;
out vec4 ink;

void main() {
  from_middle = offset;
  ink = vec4(color.rgb, 1.0) * color.a;
  gl_Position = vec4(vec2(2.0, -2.0) * (position / picture_size - 0.5), 0.0, 1.0);
}
