// Hills hide a solid, and water tints it and lets it fade with depth.
uniform highp sampler2DShadow depths;

in vec4 shade;
in vec4 among_depths;
in float draught;
in float grazing_water;

out vec4 pixel;

const vec3 WATER = vec3(0.06, 0.5, 0.56);

void main() {
  float under = clamp(draught / (fwidth(draught) + 1e-5), 0.0, 1.0);
  float murk = under * (1.0 - 0.55 / (1.0 + 0.14 * max(draught, 0.0)));
  vec4 seen = vec4(mix(shade.rgb, WATER * tint * shade.a, 0.75 * murk), shade.a);
  float mirror = 0.75 * under * grazing_water * grazing_water;
  pixel = seen * (1.0 - murk * murk) * (1.0 - mirror) * textureProj(depths, among_depths);
}
