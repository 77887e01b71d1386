// Nothing may be added: only a bare look-up takes the fast 8-bit path of Mesa's software.
uniform sampler2D samples;

in vec2 place;

out vec4 pixel;

void main() {
  pixel = texture(samples, place);
}
