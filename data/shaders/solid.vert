// Lights each vertex: with small triangles that looks the same as lighting each sample.
uniform mat4 to_clip;
uniform mat3 normal_to_world;
uniform vec3 to_eye, sun;
uniform vec3 sunlight, skylight, groundlight;
uniform vec3 accent;
uniform float opacity;

in vec3 position;
in vec3 normal;
in vec4 color;
in vec3 finish; // gloss, accent and glow

out vec4 shade;

void main() {
  vec3 facing = normalize(normal_to_world * normal);
  vec3 paint = mix(color.rgb, accent, finish.y);

  vec3 ambient = mix(0.3 * groundlight + 0.06, 0.52 * skylight, 0.5 + 0.5 * facing.z);
  vec3 light = ambient + 0.72 * sunlight * max(dot(facing, sun), 0.0);
  // Light adds up linearly, but colours are sRGB.
  vec3 lit = paint * mix(sqrt(light), vec3(1.0), finish.z);

  float glint = pow(max(dot(facing, normalize(sun + to_eye)), 0.0), 20.0);
  float grazing = 1.0 - abs(dot(facing, to_eye));
  float mirrored_sky = smoothstep(-0.1, 0.5, reflect(-to_eye, facing).z);
  lit += finish.x * (0.3 * glint * sunlight + (0.04 + 0.3 * grazing * grazing) * mirrored_sky * skylight);

  shade = vec4(min(lit, 1.0), 1.0) * color.a * opacity;
  gl_Position = to_clip * vec4(position, 1.0);
}
