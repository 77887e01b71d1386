// Sky, ground and pad are all painted on a cone, from the position on it alone.
uniform mat4 to_clip;

in vec3 position;

out vec3 on_cone;

void main() {
  on_cone = position;
  gl_Position = to_clip * vec4(position, 1.0);
}
