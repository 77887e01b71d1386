uniform float scale; // device pixels to a logical one

in vec3 from_middle; // in x and y; z is the stroke's half width
in vec4 ink;

out vec4 pixel;

void main() {
  pixel = ink * clamp((from_middle.z - length(from_middle.xy)) * scale + 0.5, 0.0, 1.0);
}
