// Lights each vertex: with small triangles that looks the same as lighting each sample.
uniform mat4 to_clip, to_depths;
uniform mat3 to_world, normal_to_world;
uniform vec3 origin; // from the eye
uniform float sea;   // its height from the eye
uniform mat3 to_ripples;
uniform vec3 groundlight;
uniform vec3 accent;
uniform float opacity;

in vec3 position;
in vec3 normal;
in vec4 color;
in vec3 finish; // gloss, accent and glow

out vec4 shade;
out vec4 among_depths;
out vec3 place;

void main() {
  place = origin + to_world * position;
  vec3 to_eye = -normalize(origin + vec3(0.0, 0.0, 1e-6));
  vec3 facing = normalize(normal_to_world * normal);
  vec3 paint = mix(color.rgb, accent, finish.y);

  vec3 ambient = mix((0.3 * groundlight + 0.06) * tint, 0.52 * skylight, 0.5 + 0.5 * facing.z);
  // Solids get more of the night's light than the ground does, to stand out from it.
  ambient += darkness * vec3(0.1, 0.11, 0.13) + 0.3 * flash_on(place);
  vec3 sum = ambient + 0.72 * sunlight * max(dot(facing, light), 0.0);
  // Light adds up linearly, but colours are sRGB.
  vec3 lit = paint * mix(sqrt(sum), vec3(1.0), finish.z);

  float glint = pow(max(dot(facing, normalize(light + to_eye)), 0.0), 20.0);
  float grazing = 1.0 - abs(dot(facing, to_eye));
  float mirrored_sky = smoothstep(-0.1, 0.5, reflect(-to_eye, facing).z);
  lit += finish.x * (0.3 * glint * sunlight + (0.04 + 0.3 * grazing * grazing) * mirrored_sky * skylight);

  vec4 air = air_before(place);
  shade = vec4(mix(min(lit, 1.0), air.rgb, air.a), 1.0) * color.a * opacity;
  among_depths = to_depths * vec4(position, 1.0);
  among_depths.xyz = 0.5 * (among_depths.xyz + among_depths.w);
  
  // Under water it sways with the ripples.
  vec2 phase = 6.2832 * (to_ripples * vec3(place.xy, 1.0)).xy;
  vec2 sway = 0.09 * ramp(2.0 * (sea - place.z)) * sin(vec2(7.0, 5.0) * phase.x + vec2(4.0, -6.0) * phase.y);
  gl_Position = to_clip * vec4(position + vec3(sway, 0.0) * normal_to_world, 1.0);
}
