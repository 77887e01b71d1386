// Hills hide a solid.
uniform highp sampler2DShadow depths;

in vec4 shade;
in vec4 among_depths;

out vec4 pixel;

void main() {
  pixel = shade * textureProj(depths, among_depths);
}
