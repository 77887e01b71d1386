// Hills hide a solid.
uniform highp sampler2DShadow depths;

in vec4 among_depths;

out vec4 pixel;

void main() {
  pixel = get_shade() * textureProj(depths, among_depths);
}
