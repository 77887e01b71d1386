uniform highp sampler2DShadow depths;
uniform float scale; // device pixels to a logical one

in vec4 from_middle; // in x and y; z is the stroke's half width, and w its softness
in vec4 ink;
in vec3 among_depths;

out vec4 pixel;

void main() {
  float inside = from_middle.z - length(from_middle.xy);
  float sharp = clamp(inside * scale + 0.5, 0.0, 1.0);
  float soft = max(inside, 0.0) / max(from_middle.z, 1e-3);
  pixel = ink * mix(sharp, soft * soft, from_middle.w) * texture(depths, among_depths);
}
