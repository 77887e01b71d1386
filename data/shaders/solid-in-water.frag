// Hills hide a solid. Water tints it, lets it fade with depth, and mirrors the sky over it.
uniform highp sampler2DShadow depths;
uniform sampler2D noise;
uniform mat3 to_ripples;
uniform float sea; // its height from the eye

in vec4 among_depths;
in vec3 place;

out vec4 pixel;

const vec3 WATER = vec3(0.02, 0.36, 0.42);

// The sea is already drawn behind, so its sheen and glitter come through where this lets them.
vec4 submerge(vec4 shade, float draught) {
  vec2 surface = place.xy * (sea / min(place.z, -1e-6));
  vec2 slope = textureLod(noise, (to_ripples * vec3(surface, 1.0)).xy, 1.0).ba - 0.5;
  vec3 ray = normalize(place);
  vec3 normal = normalize(vec3(0.9 * slope, 1.0));
  float grazing = 1.0 - ramp(-dot(ray, normal));
  float glitter = 1.0 / (1.0 + 60.0 * (1.0 - dot(reflect(ray, normal), light)));
  float mirror = ramp(1.5 * grazing * grazing * grazing + 1.5 * abs(slope.x) + glitter - 0.15);

  float murk = 1.0 - (0.5 + 0.25 * darkness) / (1.0 + 0.5 * draught);
  vec3 color = mix(shade.rgb * vec3(0.7, 0.85, 0.9), WATER * tint * shade.a, murk);
  return vec4(color, shade.a) * (1.0 - 0.85 * mirror) / (1.0 + 0.02 * draught * draught);
}

void main() {
  float draught = sea - place.z;
  float under = ramp(draught / (fwidth(draught) + 1e-5));
  vec4 shade = get_shade();
  pixel = mix(shade, submerge(shade, max(draught, 0.0)), under) * textureProj(depths, among_depths);
}
