// Lights and places the vertices of solids. With small triangles that looks the same as lighting
// each sample.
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

out vec4 among_depths;
out vec3 place;

// This comes first, as the others need the place.
void put_vertex() {
  place = origin + to_world * position;
  among_depths = to_depths * vec4(position, 1.0);
  among_depths.xyz = 0.5 * (among_depths.xyz + among_depths.w);

  // Under water it sways with the ripples.
  vec2 phase = 6.2832 * (to_ripples * vec3(place.xy, 1.0)).xy;
  vec2 sway = 0.09 * ramp(2.0 * (sea - place.z)) * sin(vec2(7.0, 5.0) * phase.x + vec2(4.0, -6.0) * phase.y);
  gl_Position = to_clip * vec4(position + vec3(sway, 0.0) * normal_to_world, 1.0);
}

// What multiplies the paint of a surface that faces this way.
vec3 light_on(vec3 facing) {
  vec3 ambient = mix((0.3 * groundlight + 0.06) * tint, 0.52 * skylight, 0.5 + 0.5 * facing.z);
  // Solids get more of the night's light than the ground does, to stand out from it.
  ambient += darkness * vec3(0.1, 0.11, 0.13) + 0.3 * flash_on(place);
  // Light adds up linearly, but colours are sRGB.
  return sqrt(ambient + 0.72 * sunlight * max(dot(facing, light), 0.0));
}

// What a full gloss adds to it.
vec3 shine_on(vec3 facing, vec3 to_eye) {
  float glint = pow(max(dot(facing, normalize(light + to_eye)), 0.0), 20.0);
  float grazing = 1.0 - abs(dot(facing, to_eye));
  float mirrored_sky = smoothstep(-0.1, 0.5, reflect(-to_eye, facing).z);
  return 0.3 * glint * sunlight + (0.04 + 0.3 * grazing * grazing) * mirrored_sky * skylight;
}
