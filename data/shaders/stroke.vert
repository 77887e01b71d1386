uniform vec2 picture_size;
uniform vec2 depth_range; // near and far, in metres

in vec3 position; // in logical pixels from the top left; then 1 over its depth, or 0
in vec4 offset;
in vec4 color;

out vec4 from_middle;
out vec4 ink;
out vec3 among_depths;

void main() {
  vec2 clip = vec2(2.0, -2.0) * (position.xy / picture_size - 0.5);
  float depth = (1.0 - depth_range.x * position.z) / (1.0 - depth_range.x / depth_range.y);
  from_middle = offset;
  ink = vec4(color.rgb, 1.0) * color.a;
  among_depths = vec3(0.5 * clip + 0.5, position.z > 0.0 ? depth : 0.0);
  gl_Position = vec4(clip, 0.0, 1.0);
}
